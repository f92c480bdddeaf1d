import { randomBytes } from 'node:crypto';
import { getStorage } from 'firebase-admin/storage';
import { GET } from '@/app/media/[...path]/route';
import { adminApp } from '@/lib/firebase/admin';
import { deleteFolder } from '@/lib/firebase/files';
import { LIMITS } from '@/lib/shared/limits';
import { newMember, unique } from '@/testing/people';
import { uploadRecording } from '@/testing/recordings';
import { call, refusal } from '@/testing/requests';
import { mp3, mp4, wav } from '@/testing/sounds';
import { node, storedFiles } from '@/testing/stored';
import { ownRecording, publishRecording } from './server';

const listen = (path: string, headers = {}) => call(GET, { path, headers });

afterEach(() => jest.restoreAllMocks());

test('a recording is stored by what it is, under none of its name, and a retry replaces nothing', async () => {
  const [as, id, bytes] = [await newMember(), unique(), mp4(90)];
  const { body } = await uploadRecording(as, {
    id,
    bytes,
    name: '12 Elm Street.mp3',
  });
  expect(body).toEqual({
    url: `/media/recordings/${as.uid}/${id}/recording.m4a`,
    bytes: bytes.length,
    type: 'audio/x-m4a',
    seconds: 90,
  });
  expect((await uploadRecording(as, { id })).body).toEqual(body);
  expect(await ownRecording(as.uid, body.url)).toEqual(body);
  expect((await listen(body.url)).headers['content-type']).toBe(body.type);

  expect(await uploadRecording(as, { bytes: wav() })).toMatchObject(
    refusal(400, 'WAV'),
  );
  expect(await storedFiles(`recordings/${as.uid}`)).toHaveLength(1);
});

test('only a member in good standing uploads, and within the hour’s allowance', async () => {
  expect(await uploadRecording()).toMatchObject(refusal(401));
  for (const status of ['pending', 'suspended'])
    expect(await uploadRecording(await newMember({ status }))).toMatchObject(
      refusal(403),
    );

  const as = await newMember();
  await node(`rateLimits/uploads/${as.uid}`).set(
    Object.fromEntries(
      Array.from({ length: LIMITS.uploadsPerHour }, (_, n) => [
        n + 'a',
        Date.now(),
      ]),
    ),
  );
  expect(await uploadRecording(as)).toMatchObject(refusal(429));
});

test('only its owner can use or publish a recording', async () => {
  const [as, other] = [await newMember(), await newMember()];
  const { url } = (await uploadRecording(as)).body;
  const caching = async () => (await listen(url)).headers['cache-control'];

  await expect(ownRecording(other.uid, url)).rejects.toThrow(
    'not one that you uploaded',
  );
  await publishRecording(other.uid, url);
  expect(await caching()).toMatch(/^private/);

  await publishRecording(as.uid, url);
  expect(await caching()).toMatch(/^public.+s-maxage=60$/);
  expect(await ownRecording(as.uid, url)).toMatchObject({ seconds: 1 });

  await deleteFolder(`recordings/${as.uid}`);
  expect(await listen(url)).toMatchObject(refusal(404));
  await expect(ownRecording(as.uid, url)).rejects.toThrow('no longer stored');
});

describe('a recording of several megabytes', () => {
  const bytes = Buffer.concat([mp3(1), randomBytes(2.5 * 2 ** 20)]);
  const size = bytes.length;
  let url: string;
  beforeAll(async () => {
    ({ url } = (await uploadRecording(await newMember(), { bytes })).body);
  });

  /** How many bytes have come from Storage since this was called. */
  function watchStorage() {
    const file = getStorage(adminApp()).bucket().file('any');
    const { mock } = jest.spyOn(Object.getPrototypeOf(file), 'download');
    return async () =>
      (await Promise.all(mock.results.map(({ value }) => value)))
        .flatMap((result) => result ?? [])
        .reduce((sum, piece) => sum + piece.length, 0);
  }

  test.each([
    ['bytes=0-1', 0, 1],
    ['bytes=0-0', 0, 0],
    ['bytes=1000000-', 1_000_000, size - 1],
    ['bytes=-128', size - 128, size - 1],
  ])('answers %s, and reads no more than that', async (range, start, end) => {
    const read = watchStorage();
    const { status, headers, body } = await listen(url, { range });
    expect(status).toBe(206);
    expect(headers).toMatchObject({
      'content-range': `bytes ${start}-${end}/${size}`,
      'x-stated-length': String(end - start + 1),
      'content-type': 'audio/mpeg',
    });
    expect(body.equals(bytes.subarray(start, end + 1))).toBe(true);
    expect(await read()).toBe(body.length);
  });

  test('is not read for HEAD, nor far ahead of a listener who leaves', async () => {
    const read = watchStorage();
    const ask = (method: string) =>
      GET(new Request(`http://localhost${url}`, { method }), {
        params: Promise.resolve({}),
      });
    const head = await ask('HEAD');
    expect([head.status, head.body, await read()]).toEqual([200, null, 0]);
    expect(Object.fromEntries(head.headers)).toMatchObject({
      'accept-ranges': 'bytes',
      'x-stated-length': String(size),
    });

    await (await ask('GET')).body.cancel();
    expect(await read()).toBe(2 ** 20);
  });

  test('answers a range only within it, and only of the same file', async () => {
    const whole = await listen(url, {
      range: 'bytes=0-1',
      'if-range': '"another"',
    });
    expect([whole.status, whole.body.equals(bytes)]).toEqual([200, true]);
    const { etag, 'last-modified': date } = whole.headers;
    for (const same of [etag, date])
      expect(
        (await listen(url, { range: 'bytes=0-1', 'if-range': same })).status,
      ).toBe(206);
    expect((await listen(url, { 'if-none-match': etag })).status).toBe(304);
    expect(await listen(url, { range: `bytes=${size}-` })).toMatchObject({
      status: 416,
      headers: { 'content-range': `bytes */${size}` },
    });
  });
});

import sharp from 'sharp';
import { DELETE } from '@/app/api/pictures/[kind]/[id]/route';
import { saveFile } from '@/lib/firebase/files';
import { takeTurn } from '@/lib/platform/rate-limit/server';
import { LIMITS } from '@/lib/shared/limits';
import { newMember, unique } from '@/testing/people';
import { canvas, upload, view } from '@/testing/pictures';
import { call, refusal } from '@/testing/requests';
import { storedFiles } from '@/testing/stored';
import { sourceSet } from './picture';

let member;

beforeAll(async () => {
  member = await newMember();
});

const wide = (width) => canvas(width, 20).png().toBuffer();
const widthAt = async (url) =>
  (await sharp((await view(url)).body).metadata()).width;

test('two members each upload image.jpg, and one deletes theirs', async () => {
  const other = await newMember();
  const id = unique();
  const mine = await upload(member, { id, bytes: await wide(500) });
  const theirs = await upload(other, { id });
  await call(DELETE, { as: member, params: { kind: 'message', id } });
  expect(await view(mine.body.url)).toMatchObject(refusal(404));
  expect(await storedFiles(`messageImages/${member.uid}/${id}`)).toEqual([]);
  expect(await widthAt(theirs.body.url)).toBe(40);
});

test('a retry leaves one picture, and spares a folder whose name begins alike', async () => {
  const id = unique();
  const neighbour = await upload(member, { id: `${id}a` });
  await upload(member, { id, name: 'first.jpg', bytes: await wide(500) });
  await upload(member, { id, name: 'second.jpg' });
  const folder = `messageImages/${member.uid}/${id}`;
  expect(await storedFiles(folder)).toEqual([`${folder}/second.jpg`]);
  expect((await view(neighbour.body.url)).status).toBe(200);
});

test.each([
  ['Γνῶσις (1) + 2.jpg', 'Γνῶσις (1) + 2.jpg'],
  ['../../100%25 #1?.jpg', '100_25 _1_.jpg'],
  ['..', 'picture'],
])('the name %s is kept as %s, and served', async (name, kept) => {
  const id = unique();
  const { body } = await upload(member, { kind: 'blog', id, name });
  const folder = `blogImages/${member.uid}/${id}`;
  expect(await storedFiles(folder)).toEqual([`${folder}/${kept}`]);
  expect(await widthAt(body.url)).toBe(40);
});

test('a picture of no known kind is refused', async () => {
  expect(await upload(member, { kind: 'coursework' })).toMatchObject(
    refusal(400, 'A picture is for'),
  );
});

describe('/media', () => {
  test.each([
    ['message', /^private, /],
    ['blog', /^private, /],
    ['profile', /^public, .*s-maxage=60$/],
  ])('serves a new %s picture as WebP, cached as %s', async (kind, caching) => {
    const { body } = await upload(member, { kind, name: 'page.html' });
    expect((await view(body.url)).headers).toMatchObject({
      'content-type': 'image/webp',
      'x-content-type-options': 'nosniff',
      'cache-control': expect.stringMatching(caching),
    });
  });

  test('serves each width that it offers, and the full picture for any other', async () => {
    const { body } = await upload(member, { bytes: await wide(2000) });
    const offers = sourceSet(body)
      .split(', ')
      .map((offer) => offer.split(' '));
    expect(offers.map(([, width]) => width)).toEqual(['480w', '960w', '1600w']);
    for (const [url, width] of offers)
      expect(`${await widthAt(url)}w`).toBe(width);
    expect(await widthAt(`${body.url}?w=abc`)).toBe(1600);
    expect(await widthAt(`${(await upload(member)).body.url}?w=480`)).toBe(40);
  });

  test('serves nothing but pictures, and its refusals are not cached', async () => {
    const [id, { uid }] = [unique(), member];
    await upload(member, { id });
    const essay = `coursework/${uid}/${id}/essay.txt`;
    await saveFile(essay, Buffer.from('Private'), {
      contentType: 'text/plain',
      cacheControl: 'private',
    });
    const folder = `messageImages/${uid}/${id}`;
    for (const path of [
      essay,
      folder,
      `${folder}/other.jpg`,
      `${folder}/%E0%A4`,
      `${folder}/${encodeURIComponent(`../../../${essay}`)}`,
    ]) {
      expect(await view(`/media/${path}`)).toMatchObject({
        ...refusal(404, 'no such picture'),
        headers: { 'cache-control': 'private, no-store' },
      });
    }
  });
});

test('a member uploads the hour’s allowance and no more, but may retry the last', async () => {
  const busy = await newMember();
  const perHour = LIMITS.uploadsPerHour;
  for (let count = 1; count < perHour; count++)
    await takeTurn({ counter: `uploads/${busy.uid}`, perHour, id: unique() });
  expect((await upload(busy, { id: 'last' })).status).toBe(200);
  expect(await upload(busy, { kind: 'blog' })).toMatchObject(
    refusal(429, `${perHour} files an hour`),
  );
  expect(await storedFiles(`blogImages/${busy.uid}`)).toEqual([]);
  expect((await upload(busy, { id: 'last' })).status).toBe(200);
  expect((await upload(member)).status).toBe(200);
});

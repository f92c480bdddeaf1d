import { clergy } from '@/lib/features/clergy/records';
import { beforeWrite, unguarded } from '@/lib/firebase/write-guard';
import { activeMember } from '@/lib/platform/identity/server';
import {
  writesHaveEnded,
  writingAsMember,
} from '@/lib/platform/identity/writing';
import { newAdmin, setStanding } from '@/testing/administration';
import { everyHandler, paramsIn, request } from '@/testing/every-route';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { newMember, unique } from '@/testing/people';
import { canvas } from '@/testing/pictures';
import { call, refusal } from '@/testing/requests';
import { node } from '@/testing/stored';

/** Begins a request, and holds back its body's last byte until `finish`. */
async function held(as, { method, address, body }) {
  const { route, handler } = everyHandler().find(
    (each) => each.method === method && paramsIn(each.route, address),
  );
  const whole = Buffer.isBuffer(body)
    ? body
    : Buffer.from(JSON.stringify(body));
  let stream, reading;
  const read = new Promise((resolve) => (reading = resolve));
  const bytes = new ReadableStream(
    {
      start: (controller) => void (stream = controller),
      pull: () => void reading(),
    },
    { highWaterMark: 0 },
  );
  const answer = call(handler, {
    as,
    path: address,
    params: paramsIn(route, address),
    bytes,
  });
  await read;
  stream.enqueue(whole.subarray(0, -1));
  return () => {
    stream.enqueue(whole.subarray(-1));
    stream.close();
    return answer;
  };
}

const put = (address: string, body) => ({ method: 'PUT', address, body });
const post = (word: string) =>
  put(`/api/posts/${word}`, { title: word, content: word, editor: word });
const ordination = (word: string) => ({
  method: 'POST',
  address: '/api/admin/credentials',
  body: {
    id: word.repeat(3),
    kind: 'ordination',
    holder: word,
    award: 'Priest',
    date: '2020-01-01',
    email: '',
  },
});

test('what was on its way when an account was deleted is refused, and leaves no trace', async () => {
  const [as, word] = [await newMember(), unique()];
  const answers = { fullName: word, background: word, purpose: word };
  const finishes = [];
  for (const each of [
    post(word),
    put(`/api/pictures/blog/${word}`, await canvas().jpeg().toBuffer()),
    put('/api/studies/certificate', answers),

    {
      method: 'POST',
      address: '/api/studies/foundations',
      body: { ...answers, id: word, understood: true },
    },
  ])
    finishes.push(await held(as, each));

  expect((await request(as, 'DELETE', '/api/account')).body).toEqual({
    done: true,
  });
  for (const finish of finishes)
    expect(await finish()).toMatchObject(refusal(403));
  expect(tracesOf({ ...as, word }, await everythingStored())).toEqual([]);
});

test.each([{ status: 'suspended' }, { role: 'faculty' }])(
  'an administrator who is made %j meanwhile records no ordination',
  async (change) => {
    const [as, other, word] = [await newAdmin(), await newAdmin(), unique()];
    const finish = await held(as, ordination(word));
    await setStanding(other, as, change);
    expect(await finish()).toMatchObject(refusal(403));
    expect(
      (await everythingStored()).filter((line) => line.includes(word)),
    ).toEqual([]);
  },
);

test('someone who has begun to leave is not put on the register', async () => {
  const as = await newMember();
  const entry = {
    name: 'Sample',
    order: 'Deacon',
    parish: '',
    received: 'Ordained',
    date: '',
    standing: 'good',
    uid: as.uid,
  } as const;
  await clergy.create(as.uid, entry);
  const finish = await held(as, put('/api/account/clergy', { consent: true }));
  await node(`members/${as.uid}/status`).set('leaving');
  expect(await finish()).toMatchObject(refusal(403, 'being deleted'));
  expect(await clergy.read(as.uid)).toMatchObject({ consent: false });
  await clergy.delete(as.uid);
});

test('a deletion waits for a write that had passed its check, and then takes that too', async () => {
  const [as, word] = [await newMember(), unique()];
  let deletion;
  await writingAsMember(await activeMember(as.uid), async () => {
    await beforeWrite();
    const leaving = new Promise((resolve) =>
      node(`members/${as.uid}/status`).on(
        'value',
        (status) => status.val() === 'leaving' && resolve(true),
      ),
    );
    deletion = unguarded(() => request(as, 'DELETE', '/api/account'));
    await leaving;
    // Its patience runs out at once.
    const clock = jest.spyOn(performance, 'now').mockImplementation(
      (
        (calls) => () =>
          60_000 * calls++
      )(1e6),
    );
    expect(await writesHaveEnded(as.uid)).toBe(false);
    clock.mockRestore();
    await node(`blogPosts/${word}`).set({ title: word, authorId: as.uid });
  });
  while (!(await deletion).body.done)
    deletion = request(as, 'DELETE', '/api/account');
  expect(tracesOf({ ...as, word }, await everythingStored())).toEqual([]);
});

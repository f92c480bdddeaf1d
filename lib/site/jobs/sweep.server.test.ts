import * as z from 'zod';
import { DELETE as leave } from '@/app/api/account/route';
import {
  DELETE as giveUp,
  POST as retry,
} from '@/app/api/admin/jobs/[id]/route';
import { GET as failing } from '@/app/api/admin/jobs/route';
import { GET as attention } from '@/app/api/attention/route';
import { auditLog } from '@/lib/platform/audit/records';
import { logLine } from '@/lib/platform/audit/server';
import { defineJob } from '@/lib/platform/jobs/job';
import { listEvents, newEvent, QUEUES } from '@/lib/platform/jobs/queues';
import { waitAfter } from '@/lib/platform/jobs/runner';
import { markRestore } from '@/lib/platform/records/restore-mark';
import { emit } from '@/lib/platform/records/sequel';
import { unavailable } from '@/lib/shared/errors';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { deedsOf, newAdmin, setStanding } from '@/testing/administration';
import { request } from '@/testing/every-route';
import { ACCEPTED, startForwarder } from '@/testing/forwarder';
import { everythingStored, tracesOf } from '@/testing/holdings';
import { atTime, emptyQueues, setClockAhead, sweep } from '@/testing/jobs';
import { newMember, unique } from '@/testing/people';
import { call, refusal } from '@/testing/requests';
import { document, storedDocument } from '@/testing/stored';
import { decide, reach } from '@/testing/studies';
import { unusedPictures } from './unused-pictures';
import { WORK } from './work';

let as, forwarder;
beforeAll(async () => {
  [as, forwarder] = await Promise.all([newAdmin(), startForwarder()]);
});
beforeEach(async () => {
  process.env.CONTACT_FORWARD_URL = forwarder.url;
  Object.assign(forwarder, { reply: { status: 500, body: '' }, received: [] });
  await emptyQueues();
});
afterAll(() => forwarder.stop());

const listed = async () => (await call(failing, { as })).body.items;
const write = () =>
  request({ uid: unique() }, 'POST', '/api/contact', {
    name: 'Sample Visitor',
    email: 'visitor@example.org',
    message: unique(),
  });
const breakTheLog = () =>
  jest.spyOn(auditLog, 'create').mockRejectedValue(unavailable());
const storedLines = async ({ uid }) =>
  (await document('auditLog/any').parent.where('by', '==', uid).get()).docs.map(
    (line) => line.get('action'),
  );

/** Its second and third tries. */
async function failTwiceMore() {
  await sweep();
  setClockAhead(waitAfter(2));
  await sweep();
}

test('only the secret opens the sweep, and with none set nothing does', async () => {
  for (const token of ['wrong', as.token, ''])
    expect(await sweep(token)).toMatchObject(refusal(401, 'JOBS_SECRET'));
  expect(await sweep()).toMatchObject({
    status: 200,
    body: { done: 0, failed: 0 },
  });
  process.env.JOBS_SECRET = '';
  for (const token of ['', 'undefined'])
    expect(await request({ token }, 'POST', '/api/jobs', {})).toMatchObject(
      refusal(401),
    );
});

test('a line of the log that cannot be written is kept, whichever database its cause is in', async () => {
  const admin = await newAdmin();
  const student = await reach('finished', as);
  const broken = breakTheLog();
  expect((await decide(admin, student, 'issued')).status).toBe(200);
  expect(
    (await setStanding(admin, student, { status: 'suspended' })).status,
  ).toBe(200);
  expect(await storedLines(admin)).toEqual([]);

  broken.mockRestore();
  await Promise.all([sweep(), sweep()]);
  expect(await storedLines(admin)).toHaveLength(2);
  expect(await deedsOf(admin)).toEqual([
    expect.stringMatching(/^issued “/),
    `suspended ${student.name}.`,
  ]);
  expect(
    (await listEvents('dueKey', 25)).filter(
      ({ queue }) => queue !== QUEUES.timed,
    ),
  ).toEqual([]);
});

test('with no scheduler, opening the log writes what it lacks', async () => {
  const [admin, member] = [await newAdmin(), await newMember()];
  const broken = breakTheLog();
  await setStanding(admin, member, { role: 'faculty' });
  broken.mockRestore();
  expect(await deedsOf(admin)).toEqual([
    `gave ${member.name} the role Faculty.`,
  ]);
});

test('a waiting line keeps no trace of someone who leaves', async () => {
  const member = await newMember();
  const broken = breakTheLog();
  await setStanding(as, member, { role: 'faculty' });
  await emit(logLine(as, 'greeted {member}', member.uid));
  expect((await call(leave, { as: member })).body).toEqual({ done: true });
  expect(tracesOf(member, await everythingStored())).toEqual([]);
  broken.mockRestore();
  expect((await deedsOf(as)).slice(-2)).toEqual([
    'gave a former member the role Faculty.',
    'greeted a former member.',
  ]);
});

test('work that keeps failing waits longer each time, is listed in plain words, and can be retried', async () => {
  await write();
  await sweep();
  await sweep();
  expect(forwarder.received).toHaveLength(2);
  expect(await listed()).toEqual([]);

  setClockAhead(waitAfter(2));
  expect((await sweep()).body).toMatchObject({ failed: 1 });
  const [work] = await listed();
  expect(work).toMatchObject({
    title: 'Forwarding the message from Sample Visitor by email',
    problem: 'The service answered 500 and did not accept it.',
    tries: 3,
  });
  expect(work.nextTry).toBeGreaterThan(Date.now());
  expect((await call(attention, { as })).body.failing).toBe(1);
  expect(
    (await call(attention, { as: await newMember({ role: 'faculty' }) })).body
      .failing,
  ).toBe(0);

  const press = () => call(retry, { as, params: { id: work.id } });
  expect(await press()).toMatchObject(
    refusal(409, 'It failed again. The service answered 500'),
  );
  Object.assign(forwarder, { reply: ACCEPTED, received: [] });
  await Promise.all([press(), press()]);
  expect((await press()).status).toBe(200);
  expect(forwarder.received).toHaveLength(1);
  expect(await listed()).toEqual([]);
});

test('a service that never says yes is left alone after eight tries', async () => {
  await write();
  for (let day = 1; day < 10; day++)
    await atTime(Date.now() + day * 86_400_000, sweep);
  expect(forwarder.received).toHaveLength(8);
  expect(await listed()).toMatchObject([{ tries: 8, nextTry: null }]);
});

test('forwarding can be given up, and a line of the log cannot', async () => {
  const broken = breakTheLog();
  await emit(logLine(as, 'greeted {member}', as.uid));
  await write();
  await failTwiceMore();
  const [line, forward] = await listed();
  expect(line).toMatchObject({
    title: 'Writing in the log that someone greeted a member',
    canStop: false,
  });
  broken.mockRestore();

  expect(await call(giveUp, { as, params: { id: line.id } })).toMatchObject(
    refusal(403, 'cannot be given up'),
  );
  expect((await call(giveUp, { as, params: { id: forward.id } })).status).toBe(
    200,
  );
  expect(await listed()).toEqual([line]);
  expect((await deedsOf(as)).at(-1)).toBe(
    'gave up some work that kept failing.',
  );
});

test('a long list is read to its end, across both databases, unknown work included', async () => {
  const ids = Array.from({ length: 60 }, (_, at) => `e${100 + at}`);
  await Promise.all(
    ids.map((id, at) =>
      QUEUES[at % 3 ? 'firestore' : 'database'].merge(id, {
        ...newEvent('unheard-of', 1, { id }),
        failingKey: id,
      }),
    ),
  );
  const found = [];
  for (let after = ''; after !== null;) {
    const { items, next } = (
      await call(failing, { as, query: after ? { after } : {} })
    ).body;
    found.push(...items.map(({ id }) => id));
    after = next;
  }
  expect(found).toEqual(ids);
  expect(await call(retry, { as, params: { id: ids[0] } })).toMatchObject(
    refusal(409, 'does not know how'),
  );
});

test('timed work is done once in a period, however many call', async () => {
  await emptyQueues(unusedPictures.name);
  const run = jest.spyOn(unusedPictures, 'run').mockResolvedValue(undefined);

  for (const [time, runs] of [
    ['2090-01-01T00:00Z', 1],
    ['2090-01-01T23:59Z', 1],
    ['2090-01-05T12:00Z', 2],
  ]) {
    await atTime(Date.parse(time), () =>
      Promise.all([sweep(), sweep(), sweep()]),
    );
    expect(run).toHaveBeenCalledTimes(runs);
  }
});

test('timed work that runs out of time goes on from where it stopped', async () => {
  await emptyQueues(unusedPictures.name);
  const rest = { kind: 'blog', page: 'next' };
  const run = jest
    .spyOn(unusedPictures, 'run')
    .mockResolvedValueOnce(rest)
    .mockResolvedValue(undefined);
  await sweep();
  await sweep();
  expect(run.mock.calls.map(([data]) => data)).toEqual([null, rest]);
});

test('a message that format 1 had yet to forward is forwarded once', async () => {
  const id = unique();
  const retryKey = sortKeyOf(1, id);
  await document(`enquiries/${id}`).set({
    name: 'Sample',
    email: 'a@example.org',
    message: id,
    receivedAt: 1,
    sortKey: retryKey,
    retryKey,
    forwarding: 'failed',
    handled: true,
  });
  forwarder.reply = ACCEPTED;
  await Promise.all([sweep(), sweep()]);
  await sweep();
  expect(
    forwarder.received.filter(({ body }) => body.message.includes(id)),
  ).toHaveLength(1);
  expect(await storedDocument(`enquiries/${id}`)).toMatchObject({
    forwarding: 'sent',
    retryKey: null,
  });
});

test('nothing is done while a restore is unfinished', async () => {
  await write();
  await markRestore({ backup: 'sample', stage: 'writing' });
  try {
    await sweep();
    await request(as, 'POST', '/api/admin/inbox', {});
    expect(forwarder.received).toHaveLength(1);
  } finally {
    await markRestore(null);
  }
});

test('long work goes on within one sweep, and what falls due meanwhile waits for one step', async () => {
  const steps = [];
  const job = defineJob({
    name: 'sample',
    schema: z.union([z.number(), z.literal('personal')]),
    outward: true,
    title: () => 'Sample work',
    async run(step) {
      steps.push(step);
      if (step === 2) await emit(job.after('personal', { later: true }));
      if (step !== 'personal' && step < 20) return step + 1;
    },
  });
  WORK.push(job);
  await emit(job.after(1, { later: true }));
  await sweep().finally(() => WORK.pop());
  expect(steps).toHaveLength(21);
  expect(steps.indexOf('personal')).toBeLessThanOrEqual(3);
});

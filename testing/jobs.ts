import { POST } from '@/app/api/jobs/route';
import { newEvent } from '@/lib/platform/jobs/queues';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { WORK } from '@/lib/site/jobs/work';
import { call } from './requests';
import { document, node } from './stored';

const SECRET = 'a sample secret';

export function sweep(token = SECRET) {
  process.env.JOBS_SECRET = SECRET;
  return call(POST, { as: { token }, json: {} });
}

/** Other tests leave events behind, and a sweep would do them. Timed jobs are put off, but for one that is named. */
export async function emptyQueues(due?: string) {
  const { docs } = await document('jobs/any').parent.get();
  await Promise.all(docs.map(({ ref }) => ref.delete()));
  const never = WORK.filter(({ name, everyMs }) => everyMs && name !== due).map(
    ({ name }) => [
      name,
      { ...newEvent(name, null, { id: name }), dueKey: sortKeyOf(9e13, name) },
    ],
  );
  await node('/').update({ jobs: null, timedJobs: Object.fromEntries(never) });
}

const trueNow = Date.now;

/** gRPC sets a deadline by `new Date()` and checks it by `Date.now()`, so the two must agree. */
const AGREEING_DATE = new Proxy(Date, {
  construct: (date, parts, kind) =>
    Reflect.construct(date, parts.length > 0 ? parts : [date.now()], kind),
});

/** Puts this process's clock this far ahead of the true one, until the test ends. */
export function setClockAhead(milliseconds: number) {
  globalThis.Date = AGREEING_DATE;
  return jest
    .spyOn(Date, 'now')
    .mockImplementation(() => trueNow() + milliseconds);
}

/** Stops this process's clock at a time, until `jest.useRealTimers`. Timers go on. */
export function stopClock(now: number) {
  const doNotFake = [
    'hrtime',
    'nextTick',
    'performance',
    'queueMicrotask',
    'setImmediate',
    'clearImmediate',
    'setInterval',
    'clearInterval',
    'setTimeout',
    'clearTimeout',
  ];
  jest.useFakeTimers({ now, doNotFake });
}

/** The same, while `work` runs. */
export async function atTime<T>(now: number, work: () => Promise<T>) {
  stopClock(now);
  return work().finally(() => jest.useRealTimers());
}

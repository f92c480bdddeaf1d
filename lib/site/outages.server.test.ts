import { newEvent, QUEUES } from '@/lib/platform/jobs/queues';
import { attempt } from '@/lib/platform/jobs/runner';
import { unavailable } from '@/lib/shared/errors';
import { everyHandler } from '@/testing/every-route';
import { atTime, sweep } from '@/testing/jobs';
import { verifyEachTokenOnce } from '@/testing/known-tokens';
import { soundRequests, tidyAfter } from '@/testing/sound-requests';
import { node, storedValue } from '@/testing/stored';
import { THOROUGH } from '@/testing/thorough';
import { WORK } from './jobs/work';

/** While it is set, only so many more backend calls are answered. */
let mockLine: { answers: number; lost: unknown[] } | undefined;

// A call still reaches the real backend, so what is stored is what a kill at that point would leave, and more.
jest.mock('@/lib/firebase/admin', () => {
  const actual = jest.requireActual('@/lib/firebase/admin');
  async function backendCall(work, deadline) {
    if (!mockLine || mockLine.answers-- > 0)
      return actual.backendCall(work, deadline);
    mockLine.lost.push(Promise.allSettled([work]));
    throw jest.requireActual('@/lib/shared/errors').unavailable();
  }
  return { ...actual, backendCall };
});

/** Gives what `work` did, or nothing if it needed no more answers than these. */
async function cutAfter(answers: number, work: () => Promise<unknown>) {
  const lost = [];
  mockLine = { answers, lost };
  const result = await work().finally(() => (mockLine = undefined));
  await Promise.all(lost);
  // Their leases would run out.
  await node('/').update({ locks: null, writing: null });
  return lost.length > 0 ? result : undefined;
}

const STEPS = THOROUGH ? [0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17] : [1, 2, 6];

verifyEachTokenOnce();
const { soundRequest, send, senders } = soundRequests();

beforeEach(() => {
  for (const level of ['warn', 'error'])
    jest.spyOn(console, level).mockImplementation(() => {});
});

describe.each(everyHandler())('$method $route', (handler) => {
  tidyAfter(handler);

  test('says so in plain words if the backend goes midway, and can be asked again', async () => {
    const as = (await senders(handler)).at(-1);
    const ask = () => send(handler, as, soundRequest(handler));
    for (const answers of STEPS) {
      const answer = await cutAfter(answers, ask);
      if (!answer) break;
      if (answer.status >= 500)
        expect(answer).toMatchObject({
          status: 503,
          body: { error: { message: unavailable().message } },
        });
    }
    expect((await ask()).status).toBeLessThan(500);
  });
});

test('the sweep finishes all the work that those outages left', async () => {
  const { body } = await atTime(Date.now() + 3_600_000, sweep);
  expect(body.done).toBeGreaterThan(0);
  expect(body.failed).toBe(0);
});

test.each(WORK.filter(({ everyMs }) => !everyMs))(
  'the job $name keeps an event whose data is spoiled, and says that it failed',
  async (work) => {
    const event = { ...newEvent(work.name, null, {}), data: '[[7]]' };
    await QUEUES.database.merge(event.id, event);
    expect(await attempt(QUEUES.database, event.id, work, () => true)).toBe(
      'failed',
    );
    expect(await storedValue(`jobs/${event.id}/tries`)).toBe(1);
  },
);

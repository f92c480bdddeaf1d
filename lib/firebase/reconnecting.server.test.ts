import { startRelay } from '@/local/testing/relay';
import { unique } from '@/testing/people';
import { node, storedValue } from '@/testing/stored';
import { withLock } from './lock';
import { readValue, transactNode, updateNodes } from './nodes';

let relay;

beforeAll(async () => {
  relay = await startRelay();
  await relay.serve(process.env.FIREBASE_DATABASE_EMULATOR_HOST);
  process.env.FIREBASE_DATABASE_EMULATOR_HOST = relay.address;
  await updateNodes({ feedVersion: 'Peace' });
});
afterAll(() => relay.refuse());

const disconnected = () =>
  new Promise((resolve) =>
    node('.info/connected').on(
      'value',
      (state) => state.val() || resolve(true),
    ),
  );

test('a read does not wait for the SDK’s next try, which a long outage puts minutes away', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  relay.refuse();
  await disconnected();
  jest.useRealTimers();

  await relay.heal();
  expect(await readValue('feedVersion')).toBe('Peace');
});

test('a lock whose answer was lost is taken all the same, once, and not left held', async () => {
  await relay.hang();
  const work = jest.fn();
  const locked = withLock('unanswered', work);
  await relay.caught();
  // The request gets through, and the connection drops before its answer does.
  await relay.heal();
  relay.refuse();
  await relay.heal();
  await locked;
  expect(work).toHaveBeenCalledTimes(1);
  expect(await storedValue('locks/unanswered')).toBeNull();
});

test('a lock that is refused for want of an answer is not left held either', async () => {
  await relay.hang();
  const work = jest.fn();
  await expect(withLock('unheard', work)).rejects.toMatchObject({
    code: 'unavailable',
  });
  await relay.heal();
  expect(await withLock('unheard', async () => 'done')).toBe('done');
  expect(work).not.toHaveBeenCalled();
});

test('a connection that has silently died is replaced in time for the read that found it so', async () => {
  relay.strand();
  expect(await readValue('feedVersion')).toBe('Peace');
});

test('a transaction outlasts this server’s own write to its node', async () => {
  const path = `locks/${unique()}`;
  const counted = transactNode(path, (count) => Number(count) + 1);
  await updateNodes({ [path]: 5 });
  expect(await counted).toBe(true);
  await updateNodes({ [path]: null });
});

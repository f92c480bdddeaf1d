import { node, storedValue } from '@/testing/stored';
import { startRelay } from '@/local/testing/relay';
import { withLock } from './lock';
import { readValue, updateNodes } from './nodes';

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

test('a lock whose answer was lost is not left held', async () => {
  await relay.hang();
  const work = jest.fn();
  jest.spyOn(console, 'error').mockImplementation(() => {});
  const refused = withLock('unanswered', work).catch((error) => error.code);
  await relay.caught();
  // The request gets through, and the connection drops before its answer does.
  await relay.heal();
  relay.refuse();
  expect(await refused).toBe('unavailable');
  expect(work).not.toHaveBeenCalled();

  await relay.heal();
  expect(await withLock('unanswered', async () => 'done')).toBe('done');
  expect(await storedValue('locks/unanswered')).toBeNull();
});

test('a connection that has silently died costs one deadline, and is replaced', async () => {
  relay.strand();
  await expect(readValue('feedVersion')).rejects.toMatchObject({
    code: 'unavailable',
  });
  expect(await readValue('feedVersion')).toBe('Peace');
});

import { LIMITS } from '@/lib/shared/limits';
import { withRoomFor } from './upload-turns';

const FULL = new Request('http://localhost', {
  headers: { 'content-length': String(LIMITS.fileBytes) },
});

test('one member fills only half the room for uploads, and those that wait go in turn', async () => {
  const running = new Map();
  const all = ['a1', 'a2', 'a3', 'b1', 'c1', 'd1'].map((name) =>
    withRoomFor(
      name[0],
      FULL,
      () => new Promise((end) => running.set(name, end)),
    ),
  );
  async function finish(name: string) {
    running.get(name)();
    running.delete(name);
    await new Promise(setImmediate);
    return [...running.keys()].join();
  }
  expect([...running.keys()].join()).toBe('a1,a2,b1,c1');
  expect(await finish('b1')).toBe('a1,a2,c1,d1');
  expect(await finish('a1')).toBe('a2,c1,d1,a3');
  for (const name of [...running.keys()]) await finish(name);
  await Promise.all(all);
});

import { AppError, unavailable } from '@/lib/shared/errors';
import { refreshPublicPages, withLastGood } from './public-pages';

const read = (key, value) => withLastGood(key, async () => value);
const whileDown = (key) =>
  withLastGood(key, () => Promise.reject(unavailable())).catch(
    (error) => error.code,
  );

beforeEach(() => refreshPublicPages());

test('reads are fresh, and the last one stands in while the backend is down', async () => {
  expect([await read('a', 1), await read('a', 2)]).toEqual([1, 2]);
  expect([await whileDown('a'), await whileDown('b')]).toEqual([
    2,
    'unavailable',
  ]);
});

test.each([new Error('A fault'), new AppError('not-found', 'Gone')])(
  'a copy does not hide %s',
  async (error) => {
    await read('a', 1);
    await expect(withLastGood('a', () => Promise.reject(error))).rejects.toBe(
      error,
    );
  },
);

test('what has gone does not come back, and an outage is never “not found”', async () => {
  await read('a', 1);
  await read('a', null);
  expect(await whileDown('a')).toBe('unavailable');
});

test('a write drops every copy, even one that was being read', async () => {
  await read('a', 1);
  await withLastGood('b', async () => {
    refreshPublicPages();
    return 'from before the write';
  });
  expect([await whileDown('a'), await whileDown('b')]).toEqual([
    'unavailable',
    'unavailable',
  ]);
});

test('copies are bounded, and those read longest ago go first', async () => {
  for (let page = 0; page < 5000; page++) {
    await read(`page/${page}`, page);
    if (page % 10 === 0) await read('popular', 'kept');
  }
  expect(
    await Promise.all(['page/0', 'page/4999', 'popular'].map(whileDown)),
  ).toEqual(['unavailable', 4999, 'kept']);
});

test('asking for pages that do not exist pushes no copy out', async () => {
  await read('a', 1);
  for (let page = 0; page < 5000; page++) await read(`missing/${page}`, null);
  expect(await whileDown('a')).toBe(1);
});

test('a copy serves through a long outage, but not after it has lain unused', async () => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(0);
  await read('a', 1);
  const served = [];
  for (const minutes of [4, 8, 14]) {
    clock.mockReturnValue(minutes * 60_000);
    served.push(await whileDown('a'));
  }
  clock.mockRestore();
  expect(served).toEqual([1, 1, 'unavailable']);
});

import { HOUR_MS } from '@/lib/shared/time/lengths';
import { unique } from '@/testing/people';
import { storedValue } from '@/testing/stored';
import { FREE_RETRIES, takeTurn } from './server';

let counter;

beforeEach(() => {
  counter = `samples/${unique()}`;
});

const take = (id, now = HOUR_MS) => takeTurn({ counter, perHour: 2, id }, now);

test('each turn comes back an hour after it was taken, and is then forgotten', async () => {
  expect([await take('0', 1), await take('1', 2)]).toEqual([true, true]);
  expect(await take('2', HOUR_MS)).toBe(false);
  expect(await take('2', HOUR_MS + 1)).toBe(true);
  expect(await take('3', HOUR_MS + 1)).toBe(false);
  expect(Object.values(await storedValue(`rateLimits/${counter}`))).toEqual([
    2,
    HOUR_MS + 1,
  ]);
});

test('requests that race get no more than the allowance', async () => {
  const taken = await Promise.all([...'abcdef'].map((id) => take(id)));
  expect(taken.filter(Boolean)).toHaveLength(2);
});

test('a few retries are free, even with the allowance spent', async () => {
  await take('a');
  await take('b');
  for (let retry = 0; retry < FREE_RETRIES; retry++)
    expect(await take('a')).toBe(true);
  expect(await take('c')).toBe(false);
});

test('repeating one id is no way round the limit', async () => {
  const taken = await Promise.all(Array.from({ length: 20 }, () => take('a')));
  expect(taken.filter(Boolean)).toHaveLength(2 + FREE_RETRIES);
});

import { LIMITS } from '@/lib/shared/limits';
import { anyText, forAll } from '@/testing/properties';
import { tidyTopics, topicKey, withTyped } from './topics';

test.each([
  ['holy-week', ['Holy Week', ' holy\t WEEK ', 'Holy-Week']],
  ['γνωσις', ['Γνῶσις', 'ΓΝΩΣΙΣ']],
  ['busse', ['Buße', 'BUSSE', 'BUẞE']],
  ['lords-prayer', ['Lord’s Prayer', "lord's prayer"]],
  ['ばん', ['ばん']],
  ['', ['', '🐟', ' – ']],
])('%j is the key of %j', (key, names) => {
  expect(names.map(topicKey)).toEqual(names.map(() => key));
});

test('a key is its own key, and fit for the database and an address', () => {
  forAll(anyText, (name) => {
    const key = topicKey(name);
    expect(topicKey(key)).toBe(key);
    expect(key).toMatch(/^[\p{L}\p{N}\p{M}-]*$/u);
    expect(Buffer.byteLength(key)).toBeLessThan(500);
  });
});

test('typed topics are split at commas, and none is added twice', () => {
  expect(withTyped(['Faith, Hope'], ' lent ,LENT,, faith hope')).toEqual([
    'Faith, Hope',
    'lent',
  ]);
});

test('names from elsewhere are cut to fit', () => {
  const many = Array.from({ length: 30 }, (_, n) => `${n} ${'a'.repeat(99)}`);
  expect(tidyTopics(many).map(({ length }) => length)).toEqual(
    Array(LIMITS.topics).fill(LIMITS.topic),
  );
});

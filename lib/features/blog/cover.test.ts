import { coverOf } from './cover';

test('posts of one title each get a cover of their own, which a new title does not change', () => {
  const looks = Array.from({ length: 12 }, (_, n) => {
    const { cloth, weave } = coverOf('Homily', `homily-${n + 2}`);
    expect(coverOf('Renamed', `homily-${n + 2}`)).toMatchObject({
      cloth,
      weave,
    });
    return `${cloth} ${weave}`;
  });
  expect(new Set(looks).size).toBe(12);
});

test.each([
  ['The Gospel of Truth', 'G'],
  ['Theology', 'T'],
  ['A', 'A'],
  ['“ⲡⲛⲟⲩⲧⲉ”', 'Ⲡ'],
  ['🙂', '†'],
  ['', '†'],
])('%s bears the initial %s', (title, initial) => {
  expect(coverOf(title, '').initial).toBe(initial);
});

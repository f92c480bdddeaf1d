import fc from 'fast-check';
import { LIMITS } from '@/lib/shared/limits';
import { anyText, forAll } from '@/testing/properties';
import { clip, foldedWords } from './fold';
import { nameIndex, nameMatches, searchPrefix } from './name-search';

test.each([
  ['José-María', 'maria JO', true],
  ['Fr. John (Seminarian)', 'sem', true],
  ['O’Brien', "o'brien", true],
  ['Θωμᾶς', 'θωμασ', true],
  ['Ann', '', true],
  ['Joanna', 'ann', false],
  ['Ann Marie', 'ann smith', false],
])('%s, searched for as “%s”: %s', (name, search, matches) => {
  expect(nameMatches(name, search)).toBe(matches);
});

test('a search is narrowed by its longest word, if it has one', () => {
  expect(searchPrefix('Fr. JOHN S')).toBe('john');
  expect(searchPrefix(' … ')).toBeUndefined();
});

test('a name sorts before the longer names that begin with it, whatever the uid', () => {
  const key = (uid, name) => nameIndex(uid, name).sortKey;
  const keys = [
    key('y', 'Ann'),
    key('z', 'ANN'),
    key('0', 'Ann 1'),
    key('0', 'Ánn Marie'),
    key('0', 'Anna'),
  ];
  expect(keys.toSorted()).toEqual(keys);
  expect(new Set(keys).size).toBe(keys.length);
});

test('the index holds the prefix for the start of every word', () => {
  forAll(
    fc.tuple(anyText, fc.integer({ min: 1, max: 20 })),
    ([text, length]) => {
      const name = clip(text, LIMITS.displayName);
      const { namePrefixes } = nameIndex('uid', name);
      for (const word of foldedWords(name)) {
        const typed = [...word].slice(0, length).join('');
        expect(nameMatches(name, typed)).toBe(true);
        expect(namePrefixes).toContain(searchPrefix(typed));
      }
    },
  );
});

test('a sort key survives the trip through a query string', () => {
  forAll(anyText, (name) => {
    const after = nameIndex('uid', name).sortKey;
    expect(
      new URLSearchParams(String(new URLSearchParams({ after }))).get('after'),
    ).toBe(after);
  });
});

import fc from 'fast-check';
import { anyText, forAll } from '@/testing/properties';
import { mentionsIn, nameBegun, splitMentions } from './mentions';

const uidsIn = (text, ...stored) =>
  mentionsIn(text, stored).map(({ uid }) => uid);

test.each([
  ['@Ann, @Ann Marie', ['a Ann', 'b Ann Marie'], ['a', 'b']],
  ['@Ann and @Ann and @Ann', ['a Ann', 'b Ann'], ['a', 'b']],
  ['@Anna', ['a Ann'], []],
  ['Ann', ['a Ann'], []],
  ['@Σοφία’s', ['a Σοφία'], ['a']],
  ['你好@王明你来吗', ['a 王明'], ['a']],
  ['@a@b', ['a a@b', 'b b'], ['a']],
  ['@Ann @', ['../x Ann', 'a', ''], []],
])('%s with %j mentions %j', (text, stored, uids) =>
  expect(uidsIn(text, ...stored)).toEqual(uids),
);

test('any name is found among any words, and none of the words is lost', () =>
  forAll(fc.tuple(anyText, anyText, anyText), ([before, name, after]) => {
    const text = `${before}@x${name} ${after}`;
    const pieces = splitMentions(text, [`a x${name}`]);
    expect(pieces).toContainEqual({ uid: 'a', name: `x${name}` });
    expect(
      pieces.map((each) => (each.name ? `@${each.name}` : each)).join(''),
    ).toBe(text);
  }));

test.each([
  ['@', ''],
  ['Peace, (@Σοφ', 'Σοφ'],
  ['@Ann Ma', 'Ann Ma'],
  ['你好＠王', '王'],
  ['@Ann @Be', 'Be'],
  ['ann@example', undefined],
  ['example.org/@ann', undefined],
  ['meet @ ', undefined],
  ['@Ann\n', undefined],
  ['@one two three four', undefined],
])('%j has begun the name %j', (before, name) =>
  expect(nameBegun(before)).toBe(name),
);

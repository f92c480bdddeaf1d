import fc from 'fast-check';
import { anyText, forAll } from '@/testing/properties';
import { clip, fold, foldedWords } from './fold';

test.each([
  ['José', 'jose'],
  ['So\u00adphia', 'sophia'],
  ['Γνῶσις', 'γνωσισ'],
  ['ΓΝΩΣΙΣ', 'γνωσισ'],
  ['Ⲑⲱⲙⲁⲥ', 'ⲑⲱⲙⲁⲥ'],
  ['שָׁלוֹם', 'שלום'],
  ['İSMAİL Işık', 'ismail isik'],
  ['Søren Łukasz Weiß Ælred', 'soren lukasz weiss aelred'],
  ['Ｓｏﬁａ', 'sofia'],
])('%s folds to %s', (text, folded) => {
  expect(fold(text)).toBe(folded);
});

test('words are split at anything but letters and digits', () => {
  expect(foldedWords(' Fr. Ann-Marie (2) ')).toEqual([
    'fr',
    'ann',
    'marie',
    '2',
  ]);
});

test('folding again, lowering or decomposing first changes nothing', () => {
  forAll(anyText, (text) => {
    for (const variant of [
      fold(text),
      text.toLowerCase(),
      text.normalize('NFD'),
    ])
      expect(fold(variant)).toBe(fold(text));
  });
});

test('a clipped text is the longest whole start that fits', () => {
  forAll(
    fc.tuple(fc.string({ unit: 'binary' }), fc.nat(12)),
    ([text, length]) => {
      const starts = [...text].map((_, at, all) =>
        all.slice(0, at + 1).join(''),
      );
      expect(clip(text, length)).toBe(
        starts.findLast((start) => start.length <= length) ?? '',
      );
    },
  );
});

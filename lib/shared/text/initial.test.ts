import { anyText, forAll } from '@/testing/properties';
import { initialOf } from './initial';

test.each([
  ['Σοφία', 'Σ'],
  ['ⲑⲱⲙⲁⲥ', 'Ⲑ'],
  ['Fr. John (Seminarian)', 'F'],
  [' (ann)', 'A'],
  ['e\u0301mile', 'É'],
  ['🕊️ Ann', 'A'],
  ['\u3164Ann', 'A'],
  ['𐐨𐐩', '𐐀'],
  ['ßeta', 'ß'],
  ['…', '?'],
  ['', '?'],
])('the initial of “%s” is %s', (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});

test('an initial is one whole letter or digit, with its accents', () => {
  forAll(anyText, (name) => {
    expect(initialOf(name)).toMatch(/^([\p{L}\p{N}]\p{M}*|\?)$/u);
  });
});

import { anyText, forAll } from '@/testing/properties';
import { escapeMarkup } from './markup';

test('what XML cannot hold is left out', () => {
  expect(escapeMarkup('a\0\u0007\uffff\tb😀')).toBe('a\tb😀');
});

test('a line break of any kind keeps its words apart', () => {
  for (const mark of ['\v', '\f', '\u0085', '\u2028', '\u2029', '\r\n'])
    expect(escapeMarkup(`Vespers${mark}Supper`)).toBe('Vespers\nSupper');
});

test('no markup survives, and every printing character can be read back', () => {
  forAll(anyText, (any) => {
    const text = any.replace(/[\p{C}\u2028\u2029]/gu, '');
    const escaped = escapeMarkup(text);
    expect(escaped).not.toMatch(/[<>"']|&(?!#\d+;)/);
    expect(
      escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    ).toBe(text);
  });
});

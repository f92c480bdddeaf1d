import { anyText, forAll } from '@/testing/properties';
import { escapeMarkup } from './markup';

test('what XML cannot hold is left out', () => {
  expect(escapeMarkup('a\0\u000b\uffff\tb😀')).toBe('a\tb😀');
});

test('no markup survives, and every printing character can be read back', () => {
  forAll(anyText, (any) => {
    const text = any.replace(/\p{C}/gu, '');
    const escaped = escapeMarkup(text);
    expect(escaped).not.toMatch(/[<>"']|&(?!#\d+;)/);
    expect(
      escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)),
    ).toBe(text);
  });
});

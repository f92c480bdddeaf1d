import fc from 'fast-check';
import { anyText, forAll } from '@/testing/properties';
import { excerpt, summary } from './excerpt';

test('a text is cut between words, unless that would lose most of it', () => {
  expect(excerpt('Peace be with you', 17)).toBe('Peace be with you');
  expect(excerpt('Peace be with you', 15)).toBe('Peace be with…');
  expect(excerpt('O Abrasaxabrasax', 10)).toBe('O Abrasaxa…');
});

test('an excerpt is a whole start of its text, and says when there is more', () => {
  forAll(fc.tuple(anyText, fc.integer({ min: 1, max: 60 })), ([any, most]) => {
    const text = any.toWellFormed();
    const cut = excerpt(text, most);
    if (text.length <= most) return void expect(cut).toBe(text);
    expect(cut.at(-1)).toBe('…');
    expect(cut.length).toBeLessThanOrEqual(most + 1);
    expect(text.startsWith(cut.slice(0, -1))).toBe(true);
    expect(cut.isWellFormed()).toBe(true);
  });
});

test('a summary is one short line', () => {
  expect(summary(' One\n\nTwo ')).toBe('One Two');
  forAll(anyText, (text) => {
    expect(summary(text.repeat(9))).toMatch(/^[^\n\t]{0,161}$/);
  });
});

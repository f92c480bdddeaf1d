import fc from 'fast-check';
import { decodeSegment } from '@/lib/shared/routes';
import { anyText, forAll } from '@/testing/properties';
import { numberedTitle, slugFor, slugKey } from './slug';

test.each([
  ['  The Hymn of the Pearl! ', 'the-hymn-of-the-pearl'],
  ['Sophia’s gnōsis', 'sophias-gnosis'],
  ['Γνῶσις', 'γνῶσις'],
  ['Ⲑⲱⲙⲁⲥ 1/2', 'ⲑⲱⲙⲁⲥ-1-2'],
  ['</script>', 'script'],
  ['…?', 'post'],
])('%s is at %s', (title, slug) => {
  expect(slugFor(title, 1)).toBe(slug);
});

test('every title gets a legal key, which its own address finds', () => {
  forAll(
    fc.tuple(anyText, fc.integer({ min: 1, max: 999 })),
    ([title, attempt]) => {
      const slug = slugFor(title, attempt);
      expect(slug).toMatch(/^[^\s.$#[\]/%\p{Cc}]+$/u);
      expect(slugKey(decodeSegment(encodeURIComponent(slug)))).toBe(slug);
      expect(slugFor(title, attempt + 1)).not.toBe(slug);
    },
  );
});

test.each([
  ['Psalm 23', 'psalm-23', 'Psalm 23'],
  ['Psalm 23', 'psalm-23-2', 'Psalm 23 (2)'],
  ['Vigil', 'psalm-23', 'Vigil'],
])('%s at %s is called %s', (title, slug, numbered) => {
  expect(numberedTitle(title, slug)).toBe(numbered);
});

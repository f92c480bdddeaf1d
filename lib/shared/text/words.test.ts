import { rank } from '@/lib/site/search/rank';
import { anyText, forAll } from '@/testing/properties';
import { termsIn } from './words';

test.each([
  ['aeon', 'Æons'],
  ['mystery', 'mysteries'],
  ['church parish mass', 'Churches, parishes, Masses'],
  ['sophia', 'So\u00adphia’s'],
  ['ψυχη', 'Ψυχῇ'],
  ['gospel truth', 'The Gospel of Truth'],
])('%s finds %s', (query, text) => {
  expect(termsIn(query)).toEqual(termsIn(text));
});

test('a final s that is no plural stays', () => {
  expect(termsIn('Gnosis Jesus Mass')).toEqual(['gnosis', 'jesus', 'mass']);
});

test('every term is a legal key, and the same however its accents were encoded', () => {
  forAll(anyText, (text) => {
    const terms = termsIn(text);
    for (const term of terms) expect(term).toMatch(/^[\p{L}\p{N}]{1,40}$/u);
    expect(termsIn(text.normalize('NFD'))).toEqual(terms);
  });
});

test('a text is found by any word of its own, which is marked with nothing lost', () => {
  forAll(anyText, (text) => {
    const terms = termsIn(text).slice(-1);
    if (terms.length === 0) return;
    const [{ title, excerpt }] = rank(
      [{ kind: 'Post', href: '/', title: text, text }],
      terms,
    );
    expect(title.join('')).toBe(text);
    expect(termsIn(title[1])).toEqual(terms);
    expect(termsIn(excerpt[1])).toEqual(terms);
  });
});

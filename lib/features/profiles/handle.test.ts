import { anyText, forAll } from '@/testing/properties';
import { handleFor, handleKey, normaliseName } from './handle';

test.each([
  ['Ann-Marie', 'AnnMarie'],
  ['Fr. John (Seminarian) 2', 'FrJohn(Seminarian)2'],
  ['Σοφι\u0301α', 'Σοφία'],
  ['Ⲑⲱⲙⲁⲥ', 'Ⲑⲱⲙⲁⲥ'],
  ['थोमा दास', 'थोमादास'],
  ['Ann ❤️', 'Ann'],
])('%s is normalised to %s', (name, normal) => {
  expect(normaliseName(name)).toBe(normal);
});

test('a clash is numbered, and a name with no letters gets a word', () => {
  expect([handleFor('Ann', 1), handleFor('Ann', 2)]).toEqual(['Ann', 'Ann(2)']);
  expect(handleFor('…', 1)).toBe('Member');
});

test.each([
  ['annmarie', 'ANN MARIE'],
  ['Θωμᾶς', 'ΘΩΜΑ\u0342Σ'],
  ['Ⲑⲱⲙⲁⲥ', 'ⲑⲱⲙⲁⲥ'],
  ['Weiß', 'WEISS'],
  ['Ann', 'A\u034fnn\u3164'],
])('%s and %s are one handle', (a, b) => {
  expect(handleKey(a)).toBe(handleKey(b));
});

test('accents and numbers keep handles apart', () => {
  expect(
    new Set(['Rene', 'René', 'Rene(2)', 'Rene2'].map(handleKey)).size,
  ).toBe(4);
});

test('every handle is its own normal form', () => {
  forAll(anyText, (name) => {
    const handle = handleFor(name, 1);
    expect(normaliseName(handle)).toBe(handle);
    expect(handle).toMatch(/^[\p{L}\p{M}\p{N}()]+$/u);
  });
});

test('every try has a key of its own that Firestore accepts', () => {
  forAll(anyText, (name) => {
    const keys = [1, 2, 1_000_000].map((attempt) =>
      handleKey(handleFor(name, attempt)),
    );
    expect(new Set(keys).size).toBe(keys.length);
    for (const key of keys) {
      expect(key).toMatch(/^[^/._]+$/);
      expect(Buffer.byteLength(key)).toBeLessThanOrEqual(1500);
    }
  });
});

test('a handle is found however its accents are encoded', () => {
  forAll(anyText, (name) => {
    const handle = handleFor(name, 1);
    expect(handleKey(handle.normalize('NFD'))).toBe(handleKey(handle));
  });
});

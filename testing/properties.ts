import fc from 'fast-check';

const AWKWARD = [
  ...'aAzZ09 .,-_()/\\%?#:@\'"<>\t\n\0éÉßẞİıΣσςᾳΐⲐⲑאבकि한ﬁ²😀𐐀',
  ...['\u0301', '\u0345', '\u200d', '\u202e', '\u3164', '\ufe0f', '\ud800'],
];

/** Any text, leaning towards the characters that break parsers. */
export const anyText = fc.oneof(
  fc.string({ unit: fc.constantFrom(...AWKWARD) }),
  fc.string({
    unit: fc.constantFrom(...AWKWARD),
    minLength: 95,
    size: 'medium',
  }),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
);

/** Seeded, so that a failure is the same on every machine. Shrinking a long text takes minutes. */
export const forAll = (arbitrary, check) =>
  fc.assert(fc.property(arbitrary, check), {
    seed: 325,
    numRuns: 200,
    endOnFailure: true,
  });

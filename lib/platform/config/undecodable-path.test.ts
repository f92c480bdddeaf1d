import fc from 'fast-check';
import { UNDECODABLE_PATH } from './undecodable-path.mjs';

const pattern = new RegExp(`^${UNDECODABLE_PATH}$`, 'i');

function isRefused(path: string) {
  try {
    decodeURIComponent(path);
    return false;
  } catch {
    return true;
  }
}

test('it matches the paths that cannot be decoded, and no other', () => {
  const escape = (byte: number) => `%${byte.toString(16).padStart(2, '0')}`;
  const piece = fc.oneof(
    fc.constantFrom('%', '%4', 'a', '/'),
    fc.string({ unit: 'binary', maxLength: 2 }).map(encodeURIComponent),
    fc
      .tuple(
        fc.nat(255),
        fc.array(fc.integer({ min: 0x7f, max: 0xc0 }), { maxLength: 3 }),
      )
      .map(([first, rest]) => [first, ...rest].map(escape).join('')),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 2 }), (pieces) => {
      const path = pieces.join('');
      return pattern.test(path) === isRefused(path);
    }),
    { seed: 325, numRuns: 20_000 },
  );
});

import { createHash, randomUUID } from 'node:crypto';

/** Crockford's base 32, which has no letter that looks like a digit. 16 of them make 80 bits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 16;

/** The same seed gives the same code, so a retry makes no second credential. */
export function newCode(seed: string = randomUUID()): string {
  const bytes = createHash('sha256').update(seed).digest().subarray(0, LENGTH);
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** A code as someone typed or pasted it, or null if it cannot be one. */
export function readCode(typed: string): string | null {
  const code = typed
    .replace(/^.*\/verify(?:\/|\?code=)([^?#&]*).*/is, '$1')
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}−]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return code.length === LENGTH &&
    [...code].every((mark) => ALPHABET.includes(mark))
    ? code
    : null;
}

export function groupedCode(code: string): string {
  return code.replace(/(.{4})(?=.)/g, '$1-');
}

import { clip, foldedWords } from './fold';

const LONGEST_PREFIX = 12;

/** Its words, and also as one word each that an apostrophe or a hyphen divides, as in O’Brien. */
const wordsOf = (name: string): string[] => [
  ...foldedWords(name),
  ...foldedWords(name.replace(/['’‘ʼ‐‑-]/g, '')),
];

/** What is stored with a profile so that the directory can sort and search it. */
export function nameIndex(
  uid: string,
  name: string,
): { sortKey: string; namePrefixes: string[] } {
  const words = foldedWords(clip(name, 200));
  const prefixes = wordsOf(clip(name, 200)).flatMap((word) =>
    [...word]
      .slice(0, LONGEST_PREFIX)
      .map((_, end, letters) => letters.slice(0, end + 1).join('')),
  );
  return {
    // Two spaces put "Ann" before "Ann Marie", whatever the uid.
    sortKey: `${clip(words.join(' '), 100)}  ${uid}`,
    namePrefixes: [...new Set(prefixes)],
  };
}

/** The stored prefix that narrows a search most. */
export function searchPrefix(search: string): string | undefined {
  const [longest] = foldedWords(search).sort((a, b) => b.length - a.length);
  return longest && [...longest].slice(0, LONGEST_PREFIX).join('');
}

/** True when each word of the search begins some word of the name. */
export function nameMatches(name: string, search: string): boolean {
  const words = wordsOf(name);
  return foldedWords(search).every((part) =>
    words.some((word) => word.startsWith(part)),
  );
}

import { initialOf } from '@/lib/shared/text/initial';

/** Bookcloths, each dark enough for gold in either colour scheme. */
const CLOTHS = [
  '#6f1d2b',
  '#1f4636',
  '#20365c',
  '#4c2a57',
  '#7a3b1a',
  '#17474f',
  '#4d4a1f',
  '#33302e',
  '#692747',
  '#54391f',
  '#37336b',
];

/** Each is drawn in posts.css. */
const WEAVES = ['lattice', 'dots', 'rays', 'ribs', 'scales', 'rings', 'checks'];

export interface Cover {
  cloth?: string;
  weave?: string;
  initial: string;
}

/** The binding of a post that has no picture. Its address decides, so it is the same everywhere and stays so. */
export function coverOf(title: string, slug: string): Cover {
  let hash = 0;
  for (const letter of slug || title)
    hash = (hash * 31 + (letter.codePointAt(0) ?? 0)) % 1_000_003;
  return {
    cloth: CLOTHS[hash % CLOTHS.length],
    weave: WEAVES[hash % WEAVES.length],
    // As on a library's shelf, or half of them would bear a T.
    initial: initialOf(title.replace(/^(?:the|an?)\s+(?=\S)/i, '')).replace(
      '?',
      '†',
    ),
  };
}

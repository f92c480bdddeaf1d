import { fold } from './fold';

/** Soft hyphens and joiners, which come with pasted text, do not end a word. */
export const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad\u200c\u200d]*/gu;

const LONGEST_WORD = 40;
/** Bounds the index entries that one post can make. The longest prose has fewer different words. */
const MOST_WORDS = 6000;
const TITLE_WEIGHT = 10;

const TOO_COMMON = new Set(
  'a an and are as at be but by for from has have in is it its of on or s that the this to was were what with'.split(
    ' ',
  ),
);

/** The form in which a word is indexed and sought, or null if it is too common to help. */
export function termOf(word: string): string | null {
  const folded = fold(word).replace(/[^\p{L}\p{N}]/gu, '');
  if (!folded || folded.length > LONGEST_WORD || TOO_COMMON.has(folded))
    return null;
  // English plurals, sparing words such as gnosis and Jesus.
  return folded
    .replace(/(?<=[a-z]{2})ies$/, 'y')
    .replace(/(?<=[nrt]ch|sh|ss|x)es$/, '')
    .replace(/(?<=[a-z]{2}[a-hj-rtv-z])s$/, '');
}

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function termsIn(text: string): string[] {
  return wordsIn(text).flatMap((word) => termOf(word) ?? []);
}

/** How much each term has to do with a post. */
export function wordWeights(title: string, text: string): Map<string, number> {
  const weights = new Map(termsIn(title).map((term) => [term, TITLE_WEIGHT]));
  for (const term of termsIn(text)) {
    const weight = weights.get(term);
    if (weight || weights.size < MOST_WORDS)
      weights.set(term, (weight ?? 0) + 1);
  }
  return weights;
}

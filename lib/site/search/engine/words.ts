import { fold } from '@/lib/shared/text/fold';

const SPACELESS =
  'Han Hiragana Katakana Hangul Thai Lao Khmer Myanmar Tibetan'
    .split(' ')
    .map((script) => String.raw`\p{sc=${script}}`)
    .join('') + 'ー';

/** In these scripts a word may lie anywhere in a run of letters. */
export const SPACELESS_LETTER = new RegExp(`[${SPACELESS}]`, 'u');

const LETTER = String.raw`[\p{L}\p{N}]`;
/** Accents, and the soft hyphens and joiners that come with pasted text. */
const TRIMMING = String.raw`[\p{M}\p{Default_Ignorable_Code_Point}]`;
const RUN = String.raw`${LETTER}[\p{L}\p{N}\p{M}\p{Default_Ignorable_Code_Point}]*`;
/** Apostrophes, hyphens and an editor's brackets, except between digits. There only the comma of thousands joins. */
const JOINT = String.raw`(?:(?!(?<=\d)\W{1,2}\d)['’‘᾽\-‐‑⸗[\]⟨⟩<>]{1,2}|(?<=\d),(?=\d{3}(?!\d)))`;
const MOST_PARTS = 6;
const COMPOUND = new RegExp(
  `${RUN}(?:${JOINT}${RUN}){0,${MOST_PARTS - 1}}`,
  'gu',
);
const PART = new RegExp(
  `(?:(?=${LETTER})[${SPACELESS}]${TRIMMING}*)+|(?:(?![${SPACELESS}])${LETTER}${TRIMMING}*)+`,
  'gu',
);
const SIMPLE = /^[A-Za-z0-9]+$/;

export interface Word {
  /** Without case or accents. In a compound, a space and the whole follow: `pre preexistence`. */
  key: string;
  start: number;
  end: number;
}

/** Unicode counts the marks of ʿayn and hamza as letters, but nobody types them. */
export const bare = (word: string): string =>
  fold(word).replace(/[^\p{L}\p{N}]|[\u02b9-\u02bf]/gu, '');

function partsOf(compound: string, at: number): Word[] {
  const parts = [...compound.matchAll(PART)]
    .map(({ 0: part, index }) => ({
      key: bare(part),
      start: at + index,
      end: at + index + part.length,
    }))
    .filter(({ key }) => key);
  if (parts.length < 2 || SPACELESS_LETTER.test(compound)) return parts;
  const whole = parts.map(({ key }) => key).join('');
  return parts.map((part) => ({ ...part, key: `${part.key} ${whole}` }));
}

export function* wordsIn(text: string): Generator<Word> {
  for (const { 0: found, index } of text.matchAll(COMPOUND))
    if (SIMPLE.test(found))
      yield {
        key: found.toLowerCase(),
        start: index,
        end: index + found.length,
      };
    else yield* partsOf(found, index);
}

/** The same without their places, which is several times faster. */
export function keysIn(text: string): string[] {
  const keys: string[] = [];
  for (const found of text.match(COMPOUND) ?? [])
    if (SIMPLE.test(found)) keys.push(found.toLowerCase());
    else for (const { key } of partsOf(found, 0)) keys.push(key);
  return keys;
}

import { foldedWords } from '@/lib/shared/text/fold';
import { BETWEEN, NUMBER } from './find';

const MOST_WORDS = 200;
const LONGEST_WORD = 30;

const MENTION = new RegExp(
  String.raw`(?<![\p{L}\p{M}])(?<word>[\p{L}\p{M}]+)[.)]?${BETWEEN}(?=(?<number>${NUMBER}))`,
  'giu',
);

/** The word of a name that stands before the number. */
export const lastWordOf = (name: string): string =>
  foldedWords(name.replace(/\d/g, ' ')).at(-1)?.slice(-LONGEST_WORD) ?? '';

/**
 * Each word that a number follows, with those numbers. Any of them may cite a text that the library
 * gains later. It takes plain words or Markdown, and parses neither.
 */
export function mentionsIn(writing: string): Map<string, Set<string>> {
  const mentions = new Map<string, Set<string>>();
  for (const { groups } of writing.replace(/[*_\\]/g, '').matchAll(MENTION)) {
    const word = lastWordOf(groups?.word ?? '');
    const numbers = mentions.get(word) ?? new Set();
    if (word && (numbers.size > 0 || mentions.size < MOST_WORDS))
      mentions.set(word, numbers.add(groups?.number ?? ''));
  }
  return mentions;
}

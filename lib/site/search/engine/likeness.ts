import { beginningsOf, rootOf } from './forms';
import { SPACELESS_LETTER } from './words';

/** How well a word answers to one that was typed. */
export const LIKENESS = { none: 0, inside: 1, start: 2, form: 3, same: 4 };

const START = '(?:^| )';
const SHORTEST_START = 2;
const SHORTEST_INSIDE = 3;
const SHORTEST_SLIP = 4;

/** One letter added, dropped or changed, or two exchanged. */
function isOneSlip(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let start = 0;
  let [endA, endB] = [a.length, b.length];
  while (start < endA && a[start] === b[start]) start++;
  while (endA > start && endB > start && a[endA - 1] === b[endB - 1]) {
    endA--;
    endB--;
  }
  if (endA - start <= 1 && endB - start <= 1) return true;
  return (
    endA - start === 2 &&
    endB - start === 2 &&
    a[start] === b[start + 1] &&
    a[start + 1] === b[start]
  );
}

export interface Likener {
  of: (word: string) => number;
  /** Patterns, one of which is found in the key of every word that is at all like it. */
  clues: string[];
}

export function likener(
  typed: string,
  how: 'exactly' | 'loosely' | 'with a slip',
): Likener {
  if (SPACELESS_LETTER.test(typed))
    return {
      of: (word) => (word.includes(typed) ? LIKENESS.same : LIKENESS.none),
      clues: [typed],
    };
  if (how === 'exactly' || /^\d+$/.test(typed))
    return {
      of: (word) => (word === typed ? LIKENESS.same : LIKENESS.none),
      clues: [`${START}${typed}(?![^ ])`],
    };

  const root = rootOf(typed);
  const beginnings = beginningsOf(typed);
  const { length } = typed;
  const slips =
    how === 'with a slip' && length >= SHORTEST_SLIP && !/\d/.test(typed);
  // A slip spoils one end or the other, but with a letter between them never both.
  const end = (length - 1) >> 1;
  return {
    clues: [
      length >= SHORTEST_INSIDE ? typed : START + typed,
      ...beginnings.map((each) => START + each),
      ...(slips
        ? [START + typed.slice(0, end), `${typed.slice(-end)}s?(?![^ ])`]
        : []),
    ],
    of(word) {
      if (word === typed) return LIKENESS.same;
      if (
        beginnings.some((each) => word.startsWith(each)) &&
        rootOf(word) === root
      )
        return LIKENESS.form;
      if (length >= SHORTEST_START && word.startsWith(typed))
        return LIKENESS.start;
      if (
        slips &&
        (isOneSlip(typed, word) ||
          (word.endsWith('s') && isOneSlip(typed, word.slice(0, -1))))
      )
        return LIKENESS.start;
      return length >= SHORTEST_INSIDE && word.includes(typed)
        ? LIKENESS.inside
        : LIKENESS.none;
    },
  };
}

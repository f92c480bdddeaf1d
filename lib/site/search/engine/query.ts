import { LIKENESS, likener } from './likeness';
import { keysIn, SPACELESS_LETTER } from './words';

/** Each word of a query is one bit of a number. Any beyond these are passed over, which loses no result. */
const MOST_WORDS = 30;

/** Outside quotation marks these help to rank a phrase, but a result need not have them. */
const COMMON = new Set(
  'a an and are as at be but by for from has have in is it its of on or s that the this to was were what with'.split(
    ' ',
  ),
);

/** The words of the query that one word of a text answers to, at each likeness or better. */
export interface Answer {
  inside: number;
  start: number;
  form: number;
  same: number;
  /** It is part of a compound. */
  joined: boolean;
}

export interface Query {
  length: number;
  required: number;
  /** The first words of the quoted phrases, and the last. */
  opens: number;
  closes: number;
  /** Words that go on with a compound. */
  joined: number;
  /** Finds its words of scripts that have no spaces. */
  spaceless: RegExp;
  answerOf: (key: string) => Answer | undefined;
}

export function countBits(bits: number): number {
  let count = 0;
  for (; bits; bits &= bits - 1) count++;
  return count;
}

/** Null when it has no words. */
export function parseQuery(typed: string, slips = false): Query | null {
  const words = typed
    .split(/["“”„«»＂]/)
    .flatMap((piece, at, pieces) =>
      keysIn(piece).map((key) => ({
        spellings: key.split(' '),
        // A quotation mark that is never closed is passed over.
        phrase: at % 2 === 1 && at < pieces.length - 1 ? at : 0,
      })),
    )
    .slice(0, MOST_WORDS);
  if (words.length === 0) return null;

  type Typed = (typeof words)[number];
  const bitsOf = (test: (word: Typed, at: number) => unknown): number =>
    words.reduce((bits, word, at) => bits | (test(word, at) ? 1 << at : 0), 0);
  const required =
    bitsOf(
      ({ phrase, spellings: [word = ''] }) => phrase || !COMMON.has(word),
    ) || bitsOf(() => true);
  const likeners = words.map(({ phrase, spellings }, at) =>
    spellings.map((word) =>
      likener(
        word,
        phrase || (COMMON.has(word) && !(required & (1 << at)))
          ? 'exactly'
          : slips
            ? 'with a slip'
            : 'loosely',
      ),
    ),
  );
  // Words are letters and digits alone, so none needs escaping.
  const clue = new RegExp(
    likeners
      .flat()
      .flatMap(({ clues }) => clues)
      .join('|'),
  );

  // Most words are in several indexes, and in each excerpt again.
  const known = new Map<string, Answer | undefined>();
  function answerOf(key: string): Answer | undefined {
    if (!clue.test(key)) return undefined;
    if (!known.has(key)) known.set(key, compare(key));
    return known.get(key);
  }

  function compare(key: string): Answer | undefined {
    const spellings = key.includes(' ') ? key.split(' ') : [key];
    let answer: Answer | undefined;
    likeners.forEach((each, at) => {
      let best = LIKENESS.none;
      for (const { of } of each)
        for (const word of spellings) best = Math.max(best, of(word));
      if (best === LIKENESS.none) return;
      const joined = spellings.length > 1;
      answer ??= { inside: 0, start: 0, form: 0, same: 0, joined };
      for (const level of ['inside', 'start', 'form', 'same'] as const)
        if (best >= LIKENESS[level]) answer[level] |= 1 << at;
    });
    return answer;
  }

  return {
    length: words.length,
    required,
    opens: bitsOf(
      ({ phrase }, at) => phrase && phrase !== words[at - 1]?.phrase,
    ),
    closes: bitsOf(
      ({ phrase }, at) => phrase && phrase !== words[at + 1]?.phrase,
    ),
    joined: bitsOf(
      ({ spellings: [, whole] }, at) =>
        whole && whole === words[at - 1]?.spellings[1],
    ),
    spaceless: new RegExp(
      words
        .flatMap(({ spellings }) => spellings)
        .filter((word) => SPACELESS_LETTER.test(word))
        .join('|') || '(?!)',
      'g',
    ),
    answerOf,
  };
}

/**
 * Follows phrases through a text, a word at a time. A bit of the state says that a phrase has been matched
 * as far as that word of the query. A compound may be one word on one side and several on the other.
 */
export function advance(
  query: Query,
  state: number,
  opens: number,
  bits: number,
  joined: boolean,
): number {
  let next = ((state << 1) | opens | (joined ? state : 0)) & bits;
  for (let before = 0; before !== next;) {
    before = next;
    next |= (next << 1) & bits & query.joined;
  }
  return next;
}

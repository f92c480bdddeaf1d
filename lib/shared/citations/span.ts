// A passage is known by one number, its key: 77 for saying 77, 1005 for chapter 1, verse 5, and 0 for what precedes the first.

export const CHAPTER = 1000;

/** The keys of the first and last passages that are meant. */
export type Span = readonly [from: number, to: number];

/** What a citation is checked against. */
export interface Numbering {
  chapters: boolean;
  /** The keys that the text has, as in `0-9,11-114`. */
  runs: string;
}

export function runsOf(keys: number[]): string {
  const runs: [number, number][] = [];
  for (const key of keys) {
    const last = runs.at(-1);
    if (last?.[1] === key - 1) last[1] = key;
    else runs.push([key, key]);
  }
  return runs.map((run) => run.join('-')).join();
}

export const spansIn = (runs: string): Span[] =>
  runs.split(',').map((run) => {
    const [from = 0, to = from] = run.split('-').map(Number);
    return [from, to];
  });

export const overlap = (one: Span, other: Span): boolean =>
  one[0] <= other[1] && other[0] <= one[1];

const ADDRESS =
  /^(\d{1,5})(?:[:.](\d{1,3}))?(?:[-–](\d{1,5})(?:[:.](\d{1,3}))?)?$/;

/** "112–14" ends at 114. */
const spelledOut = (first: string, last: string): number =>
  Number(
    Number(last) < Number(first) && last.length < first.length
      ? first.slice(0, -last.length) + last
      : last,
  );

/**
 * The first and last passages of an address such as `77`, `3-5`, `1:5-9` or `1:50-2:3`, each of which may be a whole
 * chapter. Where a text has no chapters, the 2 of `77:2` is a line of 77.
 */
export function endsOf(
  address: string,
  chapters: boolean,
): [Span, Span] | null {
  const [, first, verse, last, lastVerse] = ADDRESS.exec(address) ?? [];
  if (!first) return null;
  const place = (number: number, within?: string | number): Span => {
    if (!chapters) return [number, number];
    const start = number * CHAPTER;
    return within === undefined
      ? [start, start + CHAPTER - 1]
      : [start + Number(within), start + Number(within)];
  };
  const start = place(Number(first), verse);
  if (!last) return [start, start];
  if (verse && !lastVerse && last.length > 3) return null;
  const end =
    verse && !lastVerse
      ? place(Number(first), spelledOut(verse, last))
      : place(spelledOut(first, last), lastVerse);
  return end[1] < start[0] ? null : [start, end];
}

/** Null unless the text has both of its ends. */
export function spanAt(
  { chapters, runs }: Numbering,
  address: string,
): Span | null {
  const ends = endsOf(address, chapters);
  const held = spansIn(runs);
  return ends?.every((end) => held.some((run) => overlap(run, end)))
    ? [ends[0][0], ends[1][1]]
    : null;
}

/** The address of one passage. */
export const refOf = (key: number, chapters: boolean): string =>
  chapters && key > 0
    ? `${Math.floor(key / CHAPTER)}:${key % CHAPTER}`
    : String(key);

/** The address of the passages from one key to another. */
export function addressOf([from, to]: Span, chapters: boolean): string {
  const [first, last] = [refOf(from, chapters), refOf(to, chapters)];
  if (from === to) return first;
  const sameChapter = chapters && first.split(':')[0] === last.split(':')[0];
  return `${first}-${sameChapter ? to % CHAPTER : last}`;
}

/** With no address it is the title page. */
export const libraryPath = (id: string, address = ''): string =>
  `/library/${id}${address && `/${address}`}`;

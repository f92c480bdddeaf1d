export interface Heading {
  title: string;
  from: number;
  to: number;
}

const MARKED = /^(?:#{1,6} +(\S.*?)[ #]*|={2,6} *([^=\s].*?) *={2,6})$/;
const CHAPTER =
  /^(?:chapter|chap\.|ch\.|psalm|ode)(?: |(?=\d))(\d{1,3}|[IVXLC]{1,8})(?: ?[.:–—-](?: .{0,80})?)?$/i;
const LONGEST = 200;

const NUMERALS: Record<string, number> = { I: 1, V: 5, X: 10, L: 50, C: 100 };

/** The number of a heading such as "Chapter 3" or "CHAPTER III. The Call". */
export function chapterNumber(title: string): number | undefined {
  const number = CHAPTER.exec(title)?.[1]?.toUpperCase();
  if (!number || /\d/.test(number)) return Number(number) || undefined;
  return [...number]
    .map((letter) => NUMERALS[letter] ?? 0)
    .reduce(
      (sum, value, at, all) =>
        sum + (value < (all[at + 1] ?? 0) ? -value : value),
      0,
    );
}

/** The words of a line that is a heading: `# Title`, `== Title ==` or "Chapter 3". */
export function titleOf(typed: string): string | undefined {
  if (typed.length > LONGEST) return undefined;
  const line = typed.trim();
  const marked = MARKED.exec(line);
  if (marked) return marked[1] ?? marked[2];
  return chapterNumber(line) ? line : undefined;
}

export function headingsIn(text: string): Heading[] {
  return [...text.matchAll(/^.+$/gm)].flatMap(({ 0: line, index }) => {
    const title = titleOf(line);
    return title ? { title, from: index, to: index + line.length } : [];
  });
}

/** Pasting drops the look of a heading, and leaves a short line that stands alone and ends no sentence. */
export function likelyHeadingsIn(text: string): Heading[] {
  const lines = /(?<=^\n?|\n\n)\p{Lu}[^\n]{0,58}[\p{L}\p{N}](?=\n\n)/gu;
  return [...text.matchAll(lines)].map(({ 0: title, index }) => ({
    title,
    from: index,
    to: index + title.length,
  }));
}

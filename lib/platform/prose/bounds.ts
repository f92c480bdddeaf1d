const BLOCK_MARKS = /^[ \t]*(?:(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])[ \t]*)+/gm;
/** One that follows a backslash costs nothing. */
const MARKS = /(?<![^\\]\\)[*_[]/g;

const count = (text: string, pattern: RegExp): number =>
  text.match(pattern)?.length ?? 0;

/** From each mark, the parser may read the whole paragraph again. */
const rereading = (markdown: string, marks: RegExp): number =>
  markdown
    .split(/\n[ \t]*\n/)
    .reduce((sum, part) => sum + count(part, marks) * part.length, 0);

/** The parser's time grows with the square of the marks: 20,000 quotations take over a minute. */
export function stallsTheParser(markdown: string): boolean {
  const blocks = markdown.match(BLOCK_MARKS) ?? [];
  return (
    blocks.length > 600 ||
    blocks.some((marks) => marks.length > 40) ||
    count(markdown, MARKS) > 2000 ||
    count(markdown, /\n/g) > 4000 ||
    count(markdown, /\|/g) > 5000 ||
    rereading(markdown, MARKS) > 10_000_000 ||
    rereading(markdown, /]/g) > 20_000_000
  );
}

/** Refuses new text. What format 1 stored may be past this, and is still formatted. */
export function isTooIntricate(markdown: string): boolean {
  return (
    stallsTheParser(markdown) ||
    count(markdown, /^[ \t]*#{1,6}(?!\S)/gm) > 500 ||
    count(markdown, /\]\(|<[^\s<>:@]*[:@]/g) > 500
  );
}

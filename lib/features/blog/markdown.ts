const BLOCK_MARKS = /^[ \t]*(?:(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])[ \t]*)+/gm;

const count = (text: string, pattern: RegExp): number =>
  text.match(pattern)?.length ?? 0;

/** From each opening mark, the parser may read on to the end of the paragraph. */
const rereading = (markdown: string): number =>
  markdown
    .split(/\n[ \t]*\n/)
    .reduce((sum, part) => sum + count(part, /[*_[]/g) * part.length, 0);

/** The parser's time grows with the square of the marks: 20,000 quotations take over a minute. */
export function isTooIntricate(markdown: string): boolean {
  const blocks = markdown.match(BLOCK_MARKS) ?? [];
  return (
    blocks.length > 600 ||
    blocks.some((marks) => marks.length > 40) ||
    count(markdown, /[*_[]/g) > 2000 ||
    count(markdown, /^[ \t]*#{1,6}(?!\S)/gm) > 500 ||
    count(markdown, /\]\(|<[^\s<>:@]*[:@]/g) > 500 ||
    count(markdown, /\n/g) > 4000 ||
    rereading(markdown) > 10_000_000
  );
}

/** Markdown less its marks, for excerpts and search. It is quick rather than exact. */
export function withoutMarks(markdown: string): string {
  return markdown
    .replace(/^[ \t]{0,8}(?:#{1,6}[ \t]+|(?:>[ \t]?)+)/gm, '')
    .replace(/^[ \t]{0,8}[-+*][ \t]+/gm, '• ')
    .replace(/\[([^[\]\n]{1,300})\]\([^\s()]{0,500}\)/g, '$1')
    .replace(
      /(?<![\p{L}\p{N}\\*_])([*_]{1,3})(?=[^\s*_])([^*_\n]{1,2000})\1/gu,
      '$2',
    )
    .replace(/\\([*_[\]#>\\.-])/g, '$1');
}

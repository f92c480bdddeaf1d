import type { PhrasingContent } from 'mdast';
import { withPlainBreaks } from '@/lib/shared/text/line-breaks';
import { type Look, type Marks, PLAIN } from './look';

/** Words, white space, or the mark of a footnote. */
interface Run extends Marks {
  text: string;
  footnote?: string;
}

export type Line = Run[];

const SHIFTED = { super: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁽⁾', sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₍₎' };
const LEVEL = '0123456789+-−–()';

const isSpace = (run: Run): boolean => !run.footnote && !run.text.trim();

/** Gathers text into lines, with its white space as a browser would show it. */
export class Lines {
  private lines: Line[] = [];
  private line: Line = [];
  /** A space that shows only if more follows on its line. `apart` shows only before a word. */
  private pending: 'space' | 'apart' | null = null;
  private shift: Look['shift'] = null;

  write(text: string, look: Look): void {
    const shown = withPlainBreaks(
      look.keeps === 'none' ? text.replace(/[\r\n\f]/g, ' ') : text,
    ).replace(/(?![\t\n])\p{Cc}|[\ufeff\u00ad]/gu, '');
    shown.split('\n').forEach((part, index) => {
      if (index > 0) this.break();
      if (look.keeps === 'all') return this.put(part, look);
      const spaced = part.replace(/[ \t]+/g, ' ');
      if (spaced.startsWith(' ')) this.pending = 'space';
      this.put(spaced.replace(/^ | $/g, ''), look);
      if (spaced.endsWith(' ')) this.pending = 'space';
    });
  }

  /** Keeps the word before from running into the word after. */
  part(): void {
    this.pending ??= 'apart';
  }

  /** Parts two links that touch. */
  beginLink(href: string): void {
    if ((this.line.at(-1)?.href ?? href) !== href) this.part();
  }

  cite(footnote: string): void {
    if (this.pending === 'space') this.put(' ', PLAIN);
    this.line.push({ ...PLAIN, text: '', footnote });
  }

  break(): void {
    this.lines.push(trimmed(this.line));
    this.line = [];
    this.pending = null;
  }

  /** All the lines so far. An empty one parts two paragraphs. */
  take(): Line[] {
    this.break();
    return this.lines.splice(0);
  }

  private put(given: string, { bold, italic, href, shift }: Look): void {
    if (!given) return;
    const last = this.line.at(-1);
    const text =
      shift && !/[\p{L}[]/u.test(given)
        ? given.replace(
            /[\d+\-−–()]/g,
            (sign) => SHIFTED[shift][LEVEL.indexOf(sign)] ?? sign,
          )
        : given;
    // A verse's number, or a note's letter, is no part of the word beside it. A syllable, or the "th" of 4th, is.
    const raised = shift === 'super' && this.shift !== 'super';
    const lowered =
      shift !== 'super' &&
      this.shift === 'super' &&
      !/^\p{L}{3}$/u.test(last?.text.slice(-3) ?? '');
    if (
      lowered ||
      (raised && /^\p{L}/u.test(text) && !/\d/.test(last?.text.at(-1) ?? ''))
    )
      this.part();
    this.shift = shift;

    const spaced =
      this.pending === 'space'
        ? last && !last.text.endsWith(' ')
        : this.pending &&
          last &&
          /[^\s([“‘]/.test(last.text.at(-1) ?? '') &&
          /^[\p{L}\p{N}\p{So}“‘]/u.test(text);
    if (spaced) this.line.push({ ...PLAIN, text: ' ' });
    this.pending = null;

    const start = text.length - text.trimStart().length;
    const end = Math.max(start, text.trimEnd().length);
    for (const each of [
      text.slice(0, start),
      text.slice(start, end),
      text.slice(end),
    ])
      if (each) this.line.push({ text: each, bold, italic, href });
  }
}

/** Drops the space that ends a line, and makes its indent of plain spaces and tabs. */
function trimmed(line: Line): Line {
  const first = line.findIndex((run) => !isSpace(run));
  const words = line.slice(
    first,
    line.findLastIndex((run) => !isSpace(run)) + 1,
  );
  if (first < 0) return [];
  const indent = line.slice(0, first).map(({ text }) => text);
  return indented(words, indent.join('').replace(/[^\t]/g, ' '));
}

export const indented = (line: Line, indent: string): Line =>
  indent && line.length > 0 ? [{ ...PLAIN, text: indent }, ...line] : line;

export const unindented = (line: Line): Line =>
  line.slice(
    Math.max(
      0,
      line.findIndex((run) => !isSpace(run)),
    ),
  );

/** Space has a mark only where the words on both sides have it, since Markdown cannot begin or end one on a space. */
function withMarkedSpaces(line: Line): Line {
  const marked: Line = [];
  let before: Marks = PLAIN;
  let space = '';
  for (const run of line) {
    if (isSpace(run)) {
      space += run.text;
      continue;
    }
    if (space)
      marked.push({
        text: space,
        bold: before.bold && run.bold,
        italic: before.italic && run.italic,
        href: before.href === run.href ? run.href : null,
      });
    marked.push(run);
    [before, space] = [run, ''];
  }
  return marked;
}

function nested(runs: Line, marks: (keyof Marks)[]): PhrasingContent[] {
  const [mark, ...inner] = marks;
  const groups: Line[] = [];
  for (const run of runs) {
    const group = groups.at(-1);
    const [first] = group ?? [];
    const alike = mark
      ? first?.[mark] === run[mark]
      : !first?.footnote && !run.footnote;
    if (group && alike) group.push(run);
    else groups.push([run]);
  }
  return groups.flatMap((group): PhrasingContent | PhrasingContent[] => {
    const { footnote, ...look }: Run = group[0] ?? { ...PLAIN, text: '' };
    if (!mark)
      return footnote
        ? { type: 'footnoteReference', identifier: footnote, label: footnote }
        : { type: 'text', value: group.map(({ text }) => text).join('') };
    const children = nested(group, inner);
    const value = look[mark];
    if (!value) return children;
    if (value !== true) return { type: 'link', url: value, children };
    return { type: mark === 'bold' ? 'strong' : 'emphasis', children };
  });
}

export const phrasingOf = (line: Line): PhrasingContent[] =>
  nested(withMarkedSpaces(line), ['href', 'bold', 'italic']);

export const withBreaks = (lines: PhrasingContent[][]): PhrasingContent[] =>
  lines.flatMap((line, index) =>
    index > 0 ? [{ type: 'break' as const }, ...line] : line,
  );

import { CHAPTER, refOf } from '@/lib/shared/citations/span';
import { withPlainBreaks } from '@/lib/shared/text/line-breaks';
import { LIBRARY_LIMITS } from '../limits';
import type { Passage, Source } from '../schema';
import { titleOf } from './headings';
import type { Mark } from './marks';
import { noteMarksIn, TAKEN, takeNotes } from './notes';
import { likeliest, type Way, waysToDivide } from './ways';

/** Something for the administrator to look at, and the line, from 1, at which it is. */
export interface Doubt {
  line: number;
  words: string;
}

export interface Divided {
  division: string;
  ways: Pick<Way, 'division' | 'label'>[];
  chapters: boolean;
  codex: string;
  /** Each with the line at which it begins. */
  passages: (Passage & { line: number })[];
  doubts: Doubt[];
  /** Why it cannot be saved like this. */
  fault?: string;
}

/** The same lines, with plain spaces, and without what no reader would see. */
export const tidied = (text: string): string =>
  withPlainBreaks(text.toWellFormed())
    .replace(/[\0-\x08\x0e-\x1f\x7f\ufeff]/g, '')
    .replace(/[\u00a0\u202f]/g, ' ')
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n');

/** A printer's line is about this full before it breaks. A line of verse seldom is. */
const FULL_LINE = 55;

function joined(lines: string[]): string {
  return lines
    .map((line, at) => {
      const next = lines[at + 1] ?? '';
      const runsOn =
        line.length >= FULL_LINE && /^[^\s#]/.test(next) && line[0] !== '#';
      return line + (runsOn ? ' ' : '\n');
    })
    .join('');
}

/** Every heading as `# Title`, and no more than one empty line together. */
function linesOf(part: string): string[] {
  return part
    .split('\n')
    .filter((line) => !line.startsWith(TAKEN))
    .map((line) => {
      const title = titleOf(line);
      return title ? `# ${title}` : line;
    })
    .filter((line, at, all) => line || all[at - 1]);
}

const isHeading = (line: string): boolean => line.startsWith('# ');

function lineCounter(text: string): (offset: number) => number {
  let [at, line] = [0, 1];
  return (offset) => {
    for (; at < offset; at++) if (text[at] === '\n') line++;
    return line;
  };
}

function cut(
  text: string,
  { marks, division }: Way,
  notes: Map<string, string>,
  joinLines: boolean,
): Divided['passages'] {
  const lineAt = lineCounter(text);
  let above: string[] = [];
  const opening: Mark = { key: 0, from: 0, to: 0 };
  return [opening, ...marks].flatMap(({ key, from, to, lead = from }, at) => {
    const next = marks[at];
    const heads = linesOf(text.slice(lead, from))
      .filter(Boolean)
      .map((line) =>
        division === 'headings' && !isHeading(line) ? `# ${line}` : line,
      );
    const before = [...above, ...heads].join('\n');
    const lines = linesOf(text.slice(to, next?.lead ?? next?.from));
    // Headings at its end belong to the next.
    const end = next
      ? lines.findLastIndex((line) => line && !isHeading(line)) + 1
      : lines.length;
    above = lines.splice(end).filter(Boolean);
    const words = (joinLines ? joined(lines) : lines.join('\n')).trimEnd();
    if (key === 0 && !words) return [];
    const cited = new Set(noteMarksIn(before + words));
    return {
      key,
      before,
      text: words,
      notes: [...cited].flatMap((mark) => notes.get(mark) ?? []),
      line: lineAt(from),
    };
  });
}

function doubtsOf(
  text: string,
  { strays }: Way,
  { passages, chapters }: Pick<Divided, 'passages' | 'chapters'>,
): Doubt[] {
  const lineAt = lineCounter(text);
  const ref = (key: number): string => refOf(key, chapters);
  const disorder = strays
    .toSorted((one, other) => one.from - other.from)
    .map(({ key, from }) => ({
      line: lineAt(from),
      words: `The number ${key < CHAPTER ? key : ref(key)} is out of order, so it begins no passage.`,
    }));
  const gaps = passages.flatMap(({ key, line }, at) => {
    const last = passages[at - 1]?.key;
    const nextChapter = (Math.floor((last ?? 0) / CHAPTER) + 1) * CHAPTER + 1;
    return !last || key === last + 1 || (chapters && key === nextChapter)
      ? []
      : { line, words: `The numbers jump from ${ref(last)} to ${ref(key)}.` };
  });
  return [...disorder, ...gaps].sort((one, other) => one.line - other.line);
}

function faultOf(passages: Divided['passages']): string | undefined {
  const count = (number: number): string => number.toLocaleString('en-US');
  if (!passages.some(({ key, text }) => key > 0 && text))
    return 'There are no words in the text.';
  if (passages.length > LIBRARY_LIMITS.passages)
    return `A text can have at most ${count(LIBRARY_LIMITS.passages)} passages. Divide it another way, or add it in parts.`;
  const long = passages.find(
    ({ before, text, notes }) =>
      before.length + text.length + notes.join('').length >
      LIBRARY_LIMITS.passage,
  );
  return (
    long &&
    `The passage at line ${count(long.line)} is longer than ${count(LIBRARY_LIMITS.passage)} characters. Divide the text another way, or break that passage up.`
  );
}

/** Divides a text into passages. It runs in the browser for the preview, and again on the server. */
export function divide({ text, division, joinLines }: Source): Divided {
  const { rest, notes } = takeNotes(tidied(text));
  const ways = waysToDivide(rest);
  const asked = ways.find((way) =>
    `${way.division} `.startsWith(`${division} `),
  );
  const way = asked ?? likeliest(ways, rest.length);
  const passages = cut(rest, way, notes, joinLines);
  const chapters = way.division === 'verses';
  return {
    division: way.division,
    ways: ways.map(({ division, label }) => ({ division, label })),
    chapters,
    codex: way.division.split(' ')[1] ?? '',
    passages,
    doubts: doubtsOf(rest, way, { passages, chapters }),
    fault:
      asked || division === 'auto'
        ? faultOf(passages)
        : `The text cannot be divided by ${division}, because none were found in it.`,
  };
}

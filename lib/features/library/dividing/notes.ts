import { titleOf } from './headings';

export const NOTE_MARK = String.raw`\[\^[\w-]{1,12}\]`;

const NOTE = new RegExp(String.raw`^(${NOTE_MARK}):?[ \t]+(.+)$`, 'gm');

/** Stands for each character of what was taken out, so that every other keeps its offset. */
export const TAKEN = '\0';

export const noteMarksIn = (text: string): string[] =>
  text.match(new RegExp(NOTE_MARK, 'g')) ?? [];

/** Takes out the notes that the text refers to, such as `[^1] Or “servant.”`, by their marks. Any other stays. */
export function takeNotes(text: string): {
  rest: string;
  notes: Map<string, string>;
} {
  const cited = new Set(noteMarksIn(text.replace(NOTE, '')));
  const notes = new Map<string, string>();
  let rest = text.replace(NOTE, (line, mark: string, words: string) => {
    if (!cited.has(mark) || notes.has(mark)) return line;
    notes.set(mark, `${mark} ${words}`);
    return TAKEN.repeat(line.length);
  });
  // The heading of the notes goes with them.
  let end = rest.length;
  while (/[\0\n]/.test(rest[end - 1] ?? '')) end--;
  const start = rest.lastIndexOf('\n', end - 1) + 1;
  if (rest.includes(TAKEN, end) && titleOf(rest.slice(start, end)))
    rest = rest.slice(0, start) + TAKEN.repeat(end - start) + rest.slice(end);
  return { rest, notes };
}

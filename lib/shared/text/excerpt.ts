import { clip } from './fold';

/** The start of a text, cut between words where it can be. */
export function excerpt(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = clip(text, length);
  const lastGap = start.search(/\s\S*$/);
  return `${(lastGap > length / 2 ? start.slice(0, lastGap) : start).trimEnd()}…`;
}

/** An excerpt on one line, of the length that search engines show. */
export function summary(text: string): string {
  return excerpt(clip(text, 2000).replace(/\s+/g, ' ').trim(), 160);
}

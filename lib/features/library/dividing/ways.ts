import { CHAPTER } from '@/lib/shared/citations/span';
import { LIBRARY_LIMITS } from '../limits';
import { headingsIn, likelyHeadingsIn, titleOf } from './headings';
import type { Mark, Marking } from './marks';
import { byNumbers } from './numbers';
import { byPages } from './pages';
import { byVerses } from './verses';

/** A way in which a text can be divided. */
export interface Way extends Marking {
  /** As the API names it. */
  division: string;
  label: string;
}

const counted = (marks: Omit<Mark, 'key'>[]): Marking => ({
  marks: marks.map((mark, at) => ({ ...mark, key: at + 1 })),
  strays: [],
});

function byHeadings(text: string): Marking {
  const marked = headingsIn(text);
  const headings = marked.length > 0 ? marked : likelyHeadingsIn(text);
  const marks: Omit<Mark, 'key'>[] = [];
  let lead: number | undefined;
  headings.forEach(({ from, to }, at) => {
    lead ??= from;
    // One with nothing under it stands above the next.
    if (!text.slice(to, headings[at + 1]?.from).trim()) return;
    marks.push({ lead, from: to, to });
    lead = undefined;
  });
  return counted(marks);
}

function byParagraphs(text: string): Marking {
  const starts = /\S\n\n+./.test(text) ? /(?<=^\n?|\n\n).+/g : /.+/g;
  return counted(
    [...text.matchAll(starts)]
      .filter(([line]) => !titleOf(line))
      .map(({ index }) => ({ from: index, to: index })),
  );
}

/** Paragraphs, which are always there to fall back on, and then the others that find anything, the most exact first. */
export function waysToDivide(text: string): [Way, ...Way[]] {
  const ways = [
    { division: 'verses', label: 'Chapters and verses', ...byVerses(text) },
    { division: 'numbers', label: 'Its numbers', ...byNumbers(text) },
    ...[...byPages(text)].map(([codex, marking]) => ({
      division: `pages ${codex}`.trim(),
      label: codex ? `The page marks of ${codex}` : 'Its page marks',
      ...marking,
    })),
    { division: 'headings', label: 'Its headings', ...byHeadings(text) },
  ];
  return [
    { division: 'paragraphs', label: 'Its paragraphs', ...byParagraphs(text) },
    ...ways.filter(({ marks }) => marks.length > 0),
  ];
}

const longestOf = ({ marks }: Way, length: number): number =>
  marks.reduce(
    (most, { from }, at) =>
      Math.max(most, (marks[at + 1]?.from ?? length) - from),
    marks[0]?.from ?? length,
  );

/** A list in one corner of a text is not its numbering, and nor is a stray "10:30". */
export function likeliest(
  [paragraphs, ...ways]: [Way, ...Way[]],
  length: number,
): Way {
  const numbered = ways.find(({ division }) => division === 'numbers');
  const serious = ways.filter((way) => {
    if (way.division === 'verses')
      return way.marks.length >= (numbered?.marks.length ?? 0);
    if (way.division === 'headings')
      return longestOf(way, length) <= LIBRARY_LIMITS.passage;
    return true;
  });
  const opensIt = ({ marks }: Way): boolean =>
    marks.length > 1 &&
    (marks[0]?.from ?? 0) < 300 &&
    [1, CHAPTER + 1].includes(marks[0]?.key ?? 0);
  const covers = (way: Way): boolean => longestOf(way, length) <= 0.6 * length;
  return (
    serious.find((way) => way.division !== 'headings' && covers(way)) ??
    serious.find((way) => opensIt(way) || covers(way)) ??
    serious[0] ??
    paragraphs
  );
}

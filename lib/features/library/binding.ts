import { addressOf, CHAPTER } from '@/lib/shared/citations/span';
import { NOTE_MARK } from './dividing/notes';
import type { Passage, Section } from './schema';
import { anchorOf, dashed } from './wording';

/** About 2,000 words. */
const LEAF = 12_000;
/** What the markup of a passage weighs, in characters. */
const FRAME = 100;
const MOST_HEADINGS = 500;

export const sizeOf = ({ before, text, notes }: Passage): number =>
  FRAME + before.length + text.length + notes.join('').length;

export function leavesOf<T extends Passage>(passages: T[]): T[][] {
  const leaves: T[][] = [];
  let size = Infinity;
  for (const passage of passages) {
    size += sizeOf(passage);
    if (size > LEAF) {
      leaves.push([]);
      size = sizeOf(passage);
    }
    leaves.at(-1)?.push(passage);
  }
  return leaves;
}

const titlesIn = (text: string): string[] => text.match(/(?<=^# ).+/gm) ?? [];

const bare = (title: string): string =>
  title.replace(new RegExp(`${NOTE_MARK}|\\*`, 'g'), '');

function chaptersOf(passages: Passage[]): Section[] {
  const chapterOf = (passage?: Passage): number =>
    Math.floor((passage?.key ?? 0) / CHAPTER);
  return passages
    .filter((passage, at) => chapterOf(passage) > chapterOf(passages[at - 1]))
    .map((passage) => ({
      title: `Chapter ${chapterOf(passage)}`,
      address: String(chapterOf(passage)),
      anchor: '',
    }));
}

/** A heading in the middle of a page shares that page with the section before. */
function headedSections(passages: Passage[]): Section[] {
  const starts = passages.flatMap(({ key, before, text }, at) => [
    ...titlesIn(before)
      .slice(-1)
      .map((title) => ({
        title,
        key,
        ends: passages[at - 1]?.key,
        anchor: '',
      })),
    ...titlesIn(text).map((title) => ({
      title,
      key,
      ends: key,
      anchor: anchorOf(title),
    })),
  ]);
  return starts.map(({ title, key, anchor }, at) => {
    const last = starts[at + 1]?.ends ?? passages.at(-1)?.key ?? key;
    return {
      title: bare(title),
      address: addressOf([key, last], false),
      anchor,
    };
  });
}

/** The contents: its chapters, or its headings, or else runs of its numbers. */
export function sectionsOf(leaves: Passage[][], chapters: boolean): Section[] {
  const passages = leaves.flat();
  if (chapters) return chaptersOf(passages);
  const headed = headedSections(passages);
  if (headed.length > 1 && headed.length <= MOST_HEADINGS) return headed;
  return leaves.map((leaf) => {
    const [first = 0, last = first] = [leaf[0]?.key, leaf.at(-1)?.key];
    return {
      title: dashed(addressOf([Math.min(first || 1, last), last], false)),
      address: addressOf([first, last], false),
      anchor: '',
    };
  });
}

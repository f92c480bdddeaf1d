import { diffArrays } from 'diff';
import { excerpt } from './excerpt';

export interface Passage {
  change: 'same' | 'added' | 'removed';
  text: string;
}

/** The work grows with the square of the changes. Past this many, the texts are compared in larger pieces. */
const MOST_CHANGES = 1500;
const CONTEXT = 120;

const WORDS = /[^\S\n]*\S+|\s+/g;
const LINES = /[^\n]+\n*|\n+/g;

/** What turns one text into the other: word by word, or else by lines, or else whole. */
export function passagesBetween(from: string, to: string): Passage[] {
  for (const piece of [WORDS, LINES]) {
    const changes = diffArrays<string>(
      from.match(piece) ?? [],
      to.match(piece) ?? [],
      {
        maxEditLength: MOST_CHANGES,
      },
    );
    if (changes)
      return changes.map(({ added, removed, value }) => ({
        change: added ? 'added' : removed ? 'removed' : 'same',
        text: value.join(''),
      }));
  }
  return [
    { change: 'removed', text: from },
    { change: 'added', text: to },
  ];
}

/** Leaves only the ends of a long passage that is the same, so that a phone shows the changes. */
export function abridged(passage: Passage): Passage {
  const { change, text } = passage;
  if (change !== 'same' || text.length < 3 * CONTEXT) return passage;
  const end = text.slice(-CONTEXT).replace(/^\S*\s|^[\uDC00-\uDFFF]/, '');
  return { change, text: `${excerpt(text, CONTEXT)}\n\n…${end}` };
}

import { diffArrays } from 'diff';
import { excerpt } from '@/lib/shared/text/excerpt';
import type { Writing } from './post';
import { plainText } from './text';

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
function abridged(passage: Passage): Passage {
  const { change, text } = passage;
  if (change !== 'same' || text.length < 3 * CONTEXT) return passage;
  const end = text.slice(-CONTEXT).replace(/^\S*\s|^[\uDC00-\uDFFF]/, '');
  return { change, text: `${excerpt(text, CONTEXT)}\n\n…${end}` };
}

const wordsOf = (writing: Writing): string =>
  `${writing.title}\n\n${plainText(writing)}`;

function fateOf(noun: string, from?: string, to?: string): string[] {
  if (from === to) return [];
  return [
    to ? `It has ${from ? 'another' : 'a'} ${noun}.` : `It has no ${noun}.`,
  ];
}

/** How a version differs from what a form holds: in its words, and then in sentences about the rest. */
export function differences(
  form: Writing,
  version: Writing,
): { passages: Passage[]; notes: string[] } {
  const passages = passagesBetween(wordsOf(form), wordsOf(version));
  const sameWords = passages.every(({ change }) => change === 'same');
  const sameText =
    form.content === version.content && form.markdown === version.markdown;
  const topics = version.topics.join(', ');
  const notes = [
    sameWords && 'Its words are the same as in the form.',
    sameWords && !sameText && 'Its formatting, links or pictures differ.',
    ...fateOf('picture', form.picture?.url, version.picture?.url),
    version.picture &&
      form.alt !== version.alt &&
      `Its picture’s description is “${version.alt}”.`,
    ...fateOf('recording', form.recording?.url, version.recording?.url),
    form.topics.join(', ') !== topics &&
      (topics ? `Its topics are: ${topics}.` : 'It has no topics.'),
  ];
  return {
    passages: sameWords ? [] : passages.map(abridged),
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

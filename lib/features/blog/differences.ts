import {
  abridged,
  type Passage,
  passagesBetween,
} from '@/lib/shared/text/passages';
import type { Writing } from './post';
import { plainText } from './text';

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

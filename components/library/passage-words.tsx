import type { ReactNode } from 'react';
import { NOTE_MARK } from '@/lib/features/library/dividing/notes';
import { PAGE_MARK } from '@/lib/features/library/dividing/pages';
import { anchorOf } from '@/lib/features/library/wording';

/** Stars inside a word, as in G*d, are no italics. */
const ITALICS = String.raw`(?<![\p{L}\p{N}*_])(?<star>[*_])(?<italic>[^*_\s](?:[^*_]{0,2000}[^*_\s])?)\k<star>(?![\p{L}\p{N}*_])`;

const MARKED = new RegExp(
  `(?<note>${NOTE_MARK})|${PAGE_MARK}|${ITALICS}`,
  'gu',
);

/** Italics, the marks of notes and the marks of pages are set apart. All else is as it was typed. */
export function Words({ children: words }: { children: string }): ReactNode {
  const drawn: ReactNode[] = [];
  let done = 0;
  for (const { 0: whole, index, groups } of words.matchAll(MARKED)) {
    drawn.push(
      words.slice(done, index),
      groups?.italic ? (
        <em key={index}>
          <Words>{groups.italic}</Words>
        </em>
      ) : groups?.note ? (
        <sup key={index}>{whole.slice(2, -1)}</sup>
      ) : (
        <small key={index}>{whole}</small>
      ),
    );
    done = index + whole.length;
  }
  return done === 0 ? words : [...drawn, words.slice(done)];
}

interface BlocksProps {
  text: string;
  heading: 'h2' | 'h3';
}

/** Paragraphs and headings. Lines of verse keep their breaks and indents. */
export function Blocks({ text, heading: Heading }: BlocksProps): ReactNode {
  return text
    .split(/\n\n|^(# .+)$/m)
    .map((block = '') => block.replace(/^\n|\n$/g, ''))
    .filter(Boolean)
    .map((block, at) =>
      block.startsWith('# ') ? (
        <Heading key={at} id={anchorOf(block)} dir="auto">
          <Words>{block.slice(2)}</Words>
        </Heading>
      ) : (
        <p key={at}>
          <Words>{block}</Words>
        </p>
      ),
    );
}

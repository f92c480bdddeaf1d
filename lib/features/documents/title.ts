import type { Root, RootContent } from 'mdast';
import { LIMITS } from '@/lib/shared/limits';
import { clip, foldedWords } from '@/lib/shared/text/fold';
import { visit } from 'unist-util-visit';
import type { Omission } from './omissions';

const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

const lettersOf = (text: string): string => foldedWords(text).join('');

function wordsOf(block: RootContent): string {
  let words = '';
  visit(block, (node) => {
    if (node.type === 'text') words += node.value;
    if (node.type === 'break') words += ' ';
  });
  return oneLine(words);
}

interface Names {
  /** The words in the Title style. */
  styled: string;
  /** From the document's properties. */
  property: string;
  fileName: string;
}

/** Chooses the title, and takes it out of the text. */
export function takeTitle(
  tree: Root,
  { styled, property, fileName }: Names,
  omissions: Set<Omission>,
): string {
  const opening = (): RootContent | undefined => tree.children.find(wordsOf);
  function remove(block: RootContent): void {
    const marks =
      block.type === 'heading' || block.type === 'paragraph'
        ? block.children.filter(({ type }) => type === 'footnoteReference')
        : [];
    if (marks.length > 0) omissions.add('titleNote');
    tree.children = tree.children.flatMap((each): RootContent[] =>
      each !== block ? [each] : [{ type: 'paragraph', children: marks }],
    );
  }

  const wanted = lettersOf(styled);
  const heading = [
    wanted &&
      tree.children.find(
        (block) =>
          block.type === 'heading' && lettersOf(wordsOf(block)) === wanted,
      ),
    opening(),
  ].find(
    (block) =>
      block &&
      block.type === 'heading' &&
      wordsOf(block).length <= LIMITS.title,
  );
  if (heading) remove(heading);

  const named = fileName
    .replace(/^.*[/\\]|\.do[ct][xm]?$/gi, '')
    .replaceAll('_', ' ');
  const title = heading
    ? wordsOf(heading)
    : clip(
        oneLine(styled) || oneLine(property) || oneLine(named),
        LIMITS.title,
      );

  const next = opening();
  const repeats =
    (next?.type === 'heading' || next?.type === 'paragraph') &&
    lettersOf(title) !== '' &&
    lettersOf(wordsOf(next)) === lettersOf(title);
  if (!repeats) return title;
  remove(next);
  // The text spells it better than a file's name can.
  return heading ? title : clip(wordsOf(next), LIMITS.title);
}

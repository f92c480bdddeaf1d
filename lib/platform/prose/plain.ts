import type { Nodes } from 'mdast';
import { parseProse } from './parse';

const BETWEEN: Partial<Record<Nodes['type'], string>> = {
  root: '\n\n',
  blockquote: '\n\n',
  footnoteDefinition: '\n',
  list: '\n',
  listItem: '\n',
  table: '\n',
  tableRow: ' · ',
};

function wordsOf(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'break') return '\n';
  if (node.type === 'image') return node.title ?? '';
  if (!('children' in node)) return '';
  const words = node.children
    .map(wordsOf)
    .filter(Boolean)
    .join(BETWEEN[node.type] ?? '');
  if (node.type !== 'listItem') return words;
  const number = node.data?.number;
  return `${number === undefined ? '•' : `${number}.`} ${words}`;
}

/** The words that a reader sees, for excerpts and search. Notes come last. */
export function plainProse(markdown: string): string {
  const tree = parseProse(markdown);
  const isNote = ({ type }: Nodes): number => +(type === 'footnoteDefinition');
  tree.children.sort((one, other) => isNote(one) - isNote(other));
  return wordsOf(tree);
}

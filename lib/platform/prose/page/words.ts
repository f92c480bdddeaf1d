import type { Nodes } from 'mdast';
import { parsePage } from './parse';
import { describePiece } from './settings';
import { isPiece } from './tree';

const BETWEEN: Partial<Record<Nodes['type'], string>> = {
  root: '\n\n',
  box: '\n\n',
  blockquote: '\n\n',
  footnoteDefinition: '\n',
  list: '\n',
  listItem: '\n',
  table: '\n',
  tableRow: ' · ',
};

function wordsOf(node: Nodes): string {
  const between = BETWEEN[node.type] ?? '';
  const words =
    'children' in node
      ? node.children.map(wordsOf).filter(Boolean).join(between)
      : '';
  if (isPiece(node))
    return [`[${describePiece(node)}]`, words]
      .filter(Boolean)
      .join(between || ' ');
  switch (node.type) {
    case 'text':
      return node.value.replace(/\r?\n/g, ' ');
    case 'code':
    case 'inlineCode':
      return node.value;
    case 'break':
      return '\n';
    case 'thematicBreak':
      return '[Dividing line]';
    case 'link':
      return `${words} (${node.url})`;
    case 'image':
      return `[${['Picture', node.alt, node.title].filter(Boolean).join(': ')}]`;
    case 'footnoteReference':
      return `[Note ${node.identifier}]`;
    case 'footnoteDefinition':
      return `Note ${node.identifier}: ${words}`;
    case 'listItem':
      return `${node.data?.number === undefined ? '•' : `${node.data.number}.`} ${words}`;
    default:
      return words;
  }
}

/** A body with no tag or mark in it, for comparing two versions. */
export const pageInWords = (body: string): string =>
  wordsOf(parsePage(body).tree);

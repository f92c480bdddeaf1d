import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { parsePage } from '@/lib/platform/prose/page/parse';
import { writePage } from '@/lib/platform/prose/page/write';
import type { Dialect } from './manuscript';

/** The editor shows every space as it stands, where a page folds some and fixes others. */
function parse(body: string): Root {
  const { tree } = parsePage(body);
  visit(tree, 'text', (node, at = 0, parent) => {
    const beginsLine =
      parent?.children[at - 1]?.type === 'break' ||
      (at === 0 && parent?.type === 'paragraph');
    node.value = node.value.replace(/\r\n?|\n/g, ' ');
    if (parent?.type === 'paragraph' && at === parent.children.length - 1)
      node.value = node.value.trimEnd();
    if (beginsLine)
      node.value = node.value
        .replace(/^ +/, '')
        .replace(/^\u00a0+/, (indent) => ' '.repeat(indent.length));
  });
  return tree;
}

export const PAGE: Dialect = { parse, write: writePage };

import type { List, PhrasingContent, Root } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { withPlainBreaks } from '@/lib/shared/text/line-breaks';
import { syntaxFor } from './syntax';
import { withMarksRestored } from './unmeant-marks';

declare module 'mdast' {
  interface ListItemData {
    /** What an item of a numbered list shows. */
    number?: number;
  }
}

/** Joins texts that lie side by side, and parts them at each line break. */
function inLines(nodes: PhrasingContent[]): PhrasingContent[] {
  const lines: PhrasingContent[] = [];
  for (const node of nodes) {
    if ('children' in node) node.children = inLines(node.children);
    if (node.type !== 'text') {
      lines.push(node);
      continue;
    }
    withPlainBreaks(node.value)
      .split('\n')
      .forEach((value, line) => {
        if (line > 0) lines.push({ type: 'break' });
        const last = lines.at(-1);
        if (last?.type === 'text') last.value += value;
        else if (value) lines.push({ type: 'text', value });
      });
  }
  return lines;
}

function settleNumbers(list: List): void {
  if (list.children.every(({ data }) => data?.number === 1))
    list.children.forEach((item, at) => (item.data = { number: at + 1 }));
  list.start = list.children[0]?.data?.number;
}

/** Reads the Markdown that docs/prose.md describes. Blocks keep their positions in it. */
export function parseProse(markdown: string): Root {
  const tree = unified()
    .use(remarkParse)
    .data(syntaxFor(markdown))
    .parse(markdown);
  visit(tree, (node) => {
    if (node.type === 'list' && node.ordered) settleNumbers(node);
    if (
      node.type !== 'paragraph' &&
      node.type !== 'heading' &&
      node.type !== 'tableCell'
    )
      return true;
    node.children = inLines(withMarksRestored(node.children, markdown));
    return 'skip';
  });
  return tree;
}

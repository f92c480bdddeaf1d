import type { Nodes } from 'hast';
import rehypeParse from 'rehype-parse';
import { unified } from 'unified';

const parser = unified().use(rehypeParse, { fragment: true });

function textIn(node: Nodes): string {
  if (node.type === 'text') return node.value;
  if (node.type === 'element' && node.tagName === 'br') return ' ';
  if (node.type === 'element' && /^(script|style)$/.test(node.tagName))
    return '';
  return 'children' in node ? node.children.map(textIn).join('') : '';
}

/** A title, a name or a topic on one line. WordPress stores each as HTML. */
export function wordsOf(html: string): string {
  return textIn(parser.parse(html))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

import type { Break, Nodes, Parents, PhrasingContent, Root } from 'mdast';
import { gfmFootnoteToMarkdown } from 'mdast-util-gfm-footnote';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import type { Info, State } from 'mdast-util-to-markdown';
import remarkMdx from 'remark-mdx';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { visit } from 'unist-util-visit';
import { parseProse } from '../parse';
import { tidied } from '../tidy';
import { BACKSLASH, HANDLERS } from '../write';
import {
  type Box,
  isOnlyTags,
  isPiece,
  pageLink,
  type Phrase,
  type Piece,
} from './tree';

const FIXED_SPACE = '\u00a0';

const quoted = (value: string): string =>
  `"${value.replace(/["&<{|\\\p{Cc}]/gu, (mark) => `&#${mark.charCodeAt(0)};`)}"`;

function tag({ name, settings }: Piece, inner = ''): string {
  const opening = Object.entries(settings).reduce(
    (written, [key, value]) => `${written} ${key}=${quoted(value)}`,
    name as string,
  );
  return inner ? `<${opening}>${inner}</${name}>` : `<${opening} />`;
}

const betweenTags = (node: Nodes, state: State, info: Info): string =>
  state.containerPhrasing(node as Phrase, { ...info, before: '>', after: '<' });

function box(node: Box, _: unknown, state: State, info: Info): string {
  const [only, second] = node.children;
  if (only?.type === 'paragraph' && only.data?.bare && !second) {
    const exit = state.enter('phrasing');
    const line = betweenTags(only, state, info);
    exit();
    if (!line.includes('\n')) return tag(node, line);
  }
  const blocks = state.containerFlow(node, info);
  return tag(node, blocks && `\n\n${blocks}\n\n`);
}

function lineBreak(node: Break, parent?: Parents, state?: State): string {
  const siblings: Nodes[] = parent?.children ?? [];
  const next = siblings[siblings.indexOf(node) + 1];
  // A line of nothing but tags would end the paragraph.
  const staysOnLine =
    (next && isOnlyTags([next as PhrasingContent])) ||
    state?.stack.some((each) => each === 'tableCell' || each === 'headingAtx');
  return staysOnLine ? '<br />' : '\\\n';
}

const peeking = <Handler extends object>(handler: Handler): Handler =>
  Object.assign(handler, { peek: () => '<' });

const writer = unified()
  .data('toMarkdownExtensions', [
    gfmFootnoteToMarkdown(),
    gfmTableToMarkdown({ tablePipeAlign: false }),
  ])
  .use(remarkMdx)
  .use(remarkStringify, {
    bullet: '-',
    unsafe: [
      BACKSLASH,
      // MDX reads a line that begins so as code.
      { atBreak: true, character: 'i', after: 'mport ' },
      { atBreak: true, character: 'e', after: 'xport ' },
    ],
    handlers: {
      ...HANDLERS,
      break: lineBreak,
      box,
      block: (node) => tag(node),
      fact: peeking((node: Piece) => tag(node)),
      phrase: peeking((node: Phrase, _: unknown, state: State, info: Info) =>
        tag(node, betweenTags(node, state, info)),
      ),
    },
  });

/** MDX drops a line's indent, and the paragraph around pieces that have no words beside them. */
function keepSpaces(tree: Root): void {
  visit(tree, (node, at = 0, parent) => {
    const beginsLine =
      parent?.children[at - 1]?.type === 'break' ||
      (at === 0 && parent?.type === 'paragraph');
    if (node.type === 'text' && beginsLine)
      node.value = node.value.replace(/^[ \t]+/, (indent) =>
        indent.replaceAll('\t', '    ').replaceAll(' ', FIXED_SPACE),
      );
    if (node.type !== 'paragraph') return;
    const [first, second] = node.children;
    const isLone = node.data?.bare && first && isPiece(first) && !second;
    const words = node.children.filter(({ type }) => type !== 'break');
    if (isOnlyTags(words) && !isLone)
      node.children.push({ type: 'text', value: FIXED_SPACE });
  });
}

/** The body that `parsePage` reads as this tree. */
export function writePage(tree: Root): string {
  const copy = structuredClone(tidied(tree));
  keepSpaces(copy);
  return writer.stringify(copy).replace(/\n$/, '');
}

/** A post's Markdown as a page's body. */
export function bodyFromProse(markdown: string): string {
  const tree = parseProse(markdown);
  visit(tree, (node, at = 0, parent) => {
    if (node.type === 'heading' && node.depth === 1) node.depth = 2;
    if (!('url' in node) || pageLink(node.url)) return undefined;
    const words = 'children' in node ? node.children : [];
    (parent?.children as Nodes[]).splice(at, 1, ...words);
    return at;
  });
  return writePage(tree);
}

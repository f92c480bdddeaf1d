import type {
  Break,
  Heading,
  ListItem,
  Nodes,
  Paragraph,
  Parents,
  PhrasingContent,
  Root,
  Text,
} from 'mdast';
import { gfmFootnoteToMarkdown } from 'mdast-util-gfm-footnote';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import {
  defaultHandlers,
  type Info,
  type State,
  type Unsafe,
} from 'mdast-util-to-markdown';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { tidied } from './tidy';
import { isUnmeant } from './unmeant-marks';

type Parent = Parents | undefined;

function sibling<T extends Nodes>(
  node: T,
  parent: Parent,
  step: number,
): T | undefined {
  const all = (parent?.children ?? []) as T[];
  return all[all.indexOf(node) + step];
}

const reference = (character: string): string =>
  `&#x${character.codePointAt(0)?.toString(16).toUpperCase()};`;

function text(node: Text, parent: Parent, state: State, info: Info): string {
  const before = sibling<PhrasingContent>(node, parent, -1);
  const next = sibling<PhrasingContent>(node, parent, 1);
  let written = state.safe(node.value, info);
  // The parser would take the next mark for part of this word or address.
  if (next && isUnmeant(written, next)) {
    const last = [...node.value].at(-1) ?? '';
    const rest = node.value.slice(0, -last.length);
    written = state.safe(rest, { ...info, after: '&' }) + reference(last);
  }
  // At the start of a line, this would begin a note.
  if (before?.type === 'footnoteReference')
    written = written.replace(/^:/, '\\:');
  // An indent is written as it is, for `parseProse` keeps it.
  return /^[ \t]/.test(node.value)
    ? written.replace(/^&#x(20|9);/, node.value.charAt(0))
    : written;
}

function paragraph(
  node: Paragraph,
  parent: Parent,
  state: State,
  info: Info,
): string {
  const value = defaultHandlers.paragraph(node, parent, state, info);
  // Here an indent would be read as belonging to a list's or a note's own margin.
  const before = sibling<Nodes>(node, parent, -1) ?? parent;
  return /list|footnote/.test(before?.type ?? '')
    ? value.replace(/^[ \t]/, reference)
    : value;
}

function lineBreak(node: Break, parent: Parent, state: State): string {
  if (state.stack.includes('tableCell')) return '<br>';
  if (state.stack.includes('headingAtx')) return reference('\n');
  const before = sibling<Nodes>(node, parent, -1);
  const isLineEmpty = !before || before.type === 'break';
  return isLineEmpty ? '\\\n' : '\n';
}

function listItem(
  node: ListItem,
  parent: Parent,
  state: State,
  info: Info,
): string {
  const list =
    parent?.type === 'list'
      ? { ...parent, start: node.data?.number, children: [node] }
      : parent;
  return defaultHandlers.listItem(node, list, state, info);
}

function heading(
  node: Heading,
  parent: Parent,
  state: State,
  info: Info,
): string {
  // The default would underline a heading that holds a break, which the parser leaves as text.
  const written = defaultHandlers.heading(
    { ...node, depth: 6 },
    parent,
    state,
    info,
  );
  return written.slice(6 - node.depth);
}

/** After a bullet, dashes would be read as more bullets. */
const thematicBreak = (_: Nodes, parent: Parent): string =>
  parent?.type === 'listItem' ? '___' : '---';

/** Pages are written with these too. */
export const HANDLERS = { text, heading, listItem, thematicBreak };

/** The letter after one may yet be written as a reference, which it would then escape. */
export const BACKSLASH: Unsafe = { character: '\\', inConstruct: 'phrasing' };

const writer = unified()
  .data('toMarkdownExtensions', [
    gfmFootnoteToMarkdown(),
    gfmTableToMarkdown({ tablePipeAlign: false }),
  ])
  .use(remarkStringify, {
    bullet: '-',
    unsafe: [BACKSLASH],
    handlers: { ...HANDLERS, paragraph, break: lineBreak },
  });

/** The Markdown that `parseProse` reads as this tree, less any empty blocks and trailing space. */
export function writeProse(tree: Root): string {
  return writer.stringify(tidied(tree)).trimEnd();
}

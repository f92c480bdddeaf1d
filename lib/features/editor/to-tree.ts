import type { Mark, Node } from '@tiptap/pm/model';
import type {
  BlockContent,
  DefinitionContent,
  Image,
  List,
  PhrasingContent,
  Table,
} from 'mdast';
import type { Piece } from '@/lib/platform/prose/page/tree';
import { isPicture, marks, nodes, numbersOf } from './schema';
import { isWaiting } from './waiting-pictures';

type Block = BlockContent | DefinitionContent;

const isStored = (node: Node): boolean =>
  !isPicture(node) || !isWaiting(node.attrs.url);

const imageOf = ({ attrs }: Node): Image => ({
  type: 'image',
  url: attrs.url,
  alt: attrs.alt,
  title: attrs.caption || null,
});

const nameOf = ({ attrs }: Node) => ({
  identifier: attrs.id,
  label: attrs.label,
});

const pieceOf = ({ attrs }: Node | Mark): Piece => attrs as Piece;

function leafOf(node: Node): PhrasingContent {
  if (node.type === nodes.fact) return { type: 'fact', ...pieceOf(node) };
  if (node.type === nodes.keptInline) return node.attrs.node;
  if (node.type === nodes.break) return { type: 'break' };
  if (node.type === nodes.image) return imageOf(node);
  if (node.type === nodes.noteMark)
    return { type: 'footnoteReference', ...nameOf(node) };
  return { type: 'text', value: node.textContent };
}

function wrap(mark: Mark, children: PhrasingContent[]): PhrasingContent {
  const { url, title, settings } = mark.attrs;
  if (settings) return { type: 'phrase', ...pieceOf(mark), children };
  if (mark.type === marks.link) return { type: 'link', url, title, children };
  return { type: mark.type === marks.strong ? 'strong' : 'emphasis', children };
}

/** The editor marks each run of text, and a tree nests them. The mark that reaches furthest goes outside. */
function phrasingOf(runs: readonly Node[]): PhrasingContent[] {
  const phrasing: PhrasingContent[] = [];
  for (let at = 0, run; (run = runs[at]);) {
    let [outer, end]: [Mark | undefined, number] = [undefined, at];
    for (const mark of run.marks) {
      let reach = at;
      while (mark.isInSet(runs[reach]?.marks ?? [])) reach++;
      if (reach > end) [outer, end] = [mark, reach];
    }
    const mark = outer;
    if (mark) {
      const within = runs
        .slice(at, end)
        .map((each) => each.mark(mark.removeFromSet(each.marks)));
      phrasing.push(wrap(mark, phrasingOf(within)));
    } else phrasing.push(leafOf(run));
    at = Math.max(end, at + 1);
  }
  return phrasing;
}

const inlinesIn = (block: Node): Node[] => block.children.filter(isStored);

function listOf(list: Node): List {
  const numbers = list.type === nodes.numbers ? numbersOf(list) : undefined;
  return {
    type: 'list',
    ordered: Boolean(numbers),
    start: numbers?.[0] ?? null,
    spread: false,
    data: { loose: list.attrs.loose },
    children: list.children.map((item, at) => ({
      type: 'listItem',
      ...(numbers && { data: { number: numbers[at] } }),
      children: treeOf(item.children),
    })),
  };
}

function tableOf(table: Node): Table {
  const linesIn = (cell: Node): Node[] =>
    cell.children
      .flatMap((line) => [nodes.break.create(), ...inlinesIn(line)])
      .slice(1);
  return {
    type: 'table',
    align: table.lastChild?.children.map(({ attrs }) => attrs.align),
    children: table.children.map((row) => ({
      type: 'tableRow',
      children: row.children.map((cell) => ({
        type: 'tableCell',
        children: phrasingOf(linesIn(cell)),
      })),
    })),
  };
}

function blockOf(node: Node): Block {
  switch (node.type) {
    case nodes.heading:
      return {
        type: 'heading',
        depth: node.attrs.depth,
        children: phrasingOf(inlinesIn(node)),
      };
    case nodes.quotation:
      return { type: 'blockquote', children: treeOf(node.children) };
    case nodes.bullets:
    case nodes.numbers:
      return listOf(node);
    case nodes.table:
      return tableOf(node);
    case nodes.rule:
      return { type: 'thematicBreak' };
    case nodes.figure:
      return { type: 'paragraph', children: [imageOf(node)] };
    case nodes.piece:
      return { type: 'block', ...pieceOf(node) };
    case nodes.box:
    case nodes.holder:
    case nodes.part:
      return { type: 'box', ...pieceOf(node), children: treeOf(node.children) };
    case nodes.kept:
      return node.attrs.node;
    case nodes.note:
      return {
        type: 'footnoteDefinition',
        ...nameOf(node),
        children: treeOf(node.children),
      };
    default:
      return {
        type: 'paragraph',
        data: { bare: node.attrs.bare },
        children: phrasingOf(inlinesIn(node)),
      };
  }
}

/** An empty line is only a place to type, and a picture counts once it has been uploaded. */
export function isWritten(node: Node): boolean {
  if (node.type === nodes.quotation) return node.children.some(isWritten);
  if (!node.isTextblock) return isStored(node);
  return inlinesIn(node).some((run) =>
    run.isText ? /\S/.test(run.textContent) : run.type !== nodes.break,
  );
}

export function treeOf(blocks: readonly Node[]): Block[] {
  return blocks.filter(isWritten).map(blockOf);
}

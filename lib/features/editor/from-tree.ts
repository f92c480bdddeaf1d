import type { Mark, Node, NodeType } from '@tiptap/pm/model';
import type { Image, List, PhrasingContent, RootContent, Table } from 'mdast';
import { toString } from 'mdast-util-to-string';
import {
  holderOf,
  type PieceName,
  PIECES,
} from '@/lib/platform/prose/page/pieces';
import type { Piece } from '@/lib/platform/prose/page/tree';
import { marks, nodes, paragraphOf, schema } from './schema';

const pictureOf = ({ url, alt, title }: Image): object => ({
  url,
  alt: alt ?? '',
  caption: title ?? '',
});

const nameOf = (note: { identifier: string; label?: string | null }) => ({
  id: note.identifier,
  label: note.label ?? note.identifier,
});

const keptOf = ({ position, data, ...node }: RootContent): object => ({ node });

export const phraseOf = (piece: Piece): Mark =>
  marks[PIECES[piece.name].isLink ? 'linkPhrase' : 'phrase'].create(piece);

export function boxTypeOf(name: PieceName): NodeType {
  if (PIECES[name].holds) return nodes.holder;
  return holderOf(name) ? nodes.part : nodes.box;
}

function inlinesOf(
  children: PhrasingContent[],
  within: readonly Mark[] = [],
): Node[] {
  return children.flatMap((child) => {
    switch (child.type) {
      case 'emphasis':
      case 'strong':
        return inlinesOf(
          child.children,
          marks[child.type].create().addToSet(within),
        );
      case 'link':
        return inlinesOf(
          child.children,
          marks.link.create(child).addToSet(within),
        );
      case 'phrase':
        return inlinesOf(child.children, phraseOf(child).addToSet(within));
      case 'fact':
        return nodes.fact.create(child, null, within);
      case 'inlineCode':
      case 'mdxTextExpression':
        return nodes.keptInline.create(keptOf(child), null, within);
      case 'break':
        return nodes.break.create(null, null, within);
      case 'image':
        return nodes.image.create(pictureOf(child), null, within);
      case 'footnoteReference':
        return nodes.noteMark.create(nameOf(child), null, within);
      default: {
        const text = toString(child);
        return text ? schema.text(text, within) : [];
      }
    }
  });
}

function listOf({ ordered, start, children, data }: List): Node {
  const loose = data?.loose ?? false;
  const first = children[0]?.data?.number ?? start ?? 1;
  let next = first;
  const items = children.map((item) => {
    const shown = item.data?.number ?? next;
    const number = ordered && shown !== next ? shown : null;
    next = shown + 1;
    return nodes.item.create({ number }, blocksOf(item.children));
  });
  return ordered
    ? nodes.numbers.create({ start: first, loose }, items)
    : nodes.bullets.create({ loose }, items);
}

function tableOf({ align, children: rows }: Table): Node {
  const length = Math.max(1, ...rows.map((row) => row.children.length));
  return nodes.table.create(
    null,
    rows.map(({ children: cells }) =>
      nodes.table_row.create(
        null,
        Array.from({ length }, (_, at) =>
          nodes.table_cell.create(
            { align: align?.[at] ?? null },
            nodes.paragraph.create(null, inlinesOf(cells[at]?.children ?? [])),
          ),
        ),
      ),
    ),
  );
}

export function blockOf(block: RootContent): Node {
  switch (block.type) {
    case 'paragraph': {
      const [only, ...rest] = block.children;
      return only?.type === 'image' && rest.length === 0
        ? nodes.figure.create(pictureOf(only))
        : paragraphOf(inlinesOf(block.children), block.data?.bare);
    }
    case 'heading':
      return nodes.heading.create(block, inlinesOf(block.children));
    case 'blockquote':
      return nodes.quotation.create(null, blocksOf(block.children));
    case 'list':
      return listOf(block);
    case 'table':
      return tableOf(block);
    case 'thematicBreak':
      return nodes.rule.create();
    case 'block':
      return nodes.piece.create(block);
    case 'box':
      return boxTypeOf(block.name).create(
        block,
        PIECES[block.name].holds
          ? block.children.map(blockOf)
          : blocksOf(block.children),
      );
    case 'code':
    case 'mdxFlowExpression':
      return nodes.kept.create(keptOf(block));
    case 'footnoteDefinition':
      return nodes.note.create(nameOf(block), blocksOf(block.children));
    default:
      return paragraphOf(inlinesOf([{ type: 'text', value: toString(block) }]));
  }
}

/** Never none, so that there is somewhere to type. */
function blocksOf(blocks: RootContent[]): Node[] {
  return blocks.length > 0 ? blocks.map(blockOf) : [paragraphOf([])];
}

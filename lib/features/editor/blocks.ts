import { autoJoin, setBlockType, wrapIn } from '@tiptap/pm/commands';
import type { Node, NodeType } from '@tiptap/pm/model';
import { liftListItem, wrapInList } from '@tiptap/pm/schema-list';
import {
  type Command,
  type EditorState,
  Selection,
  TextSelection,
  type Transaction,
} from '@tiptap/pm/state';
import { liftTarget } from '@tiptap/pm/transform';
import { ancestor, type Found, selectedNode } from './finding';
import { endOfText } from './notes';
import { nodes, paragraphOf } from './schema';

/** Select All takes in the footnotes, which must not become part of a list or a quotation. */
export const onText =
  (command: Command): Command =>
  (state, dispatch) => {
    const { doc, selection } = state;
    const end = Math.min(endOfText(doc), selection.to);
    const within = selection.from > 0 && end === selection.to;
    if (within || selection.from >= end || selectedNode(state))
      return command(state, dispatch);
    const text = TextSelection.between(selection.$from, doc.resolve(end));
    return command(state.apply(state.tr.setSelection(text)), dispatch);
  };

/** The site shows two sizes of heading. */
export function isHeading({ selection }: EditorState, depth: 2 | 3): boolean {
  const { type, attrs } = selection.$from.parent;
  return type === nodes.heading && attrs.depth > 2 === depth > 2;
}

export const toggleHeading = (depth: 2 | 3): Command =>
  onText((state, dispatch) =>
    (isHeading(state, depth)
      ? setBlockType(nodes.paragraph)
      : setBlockType(nodes.heading, { depth }))(state, dispatch),
  );

export const toggleQuotation = onText((state, dispatch) => {
  const { $from, $to } = state.selection;
  const range = $from.blockRange($to, ({ type }) => type === nodes.quotation);
  if (!range) return wrapIn(nodes.quotation)(state, dispatch);
  const target = liftTarget(range);
  if (target === null) return false;
  dispatch?.(state.tr.lift(range, target).scrollIntoView());
  return true;
});

export const listAround = ({ selection }: EditorState): Found | undefined =>
  ancestor(selection.$from, nodes.bullets, nodes.numbers);

export const toggleList = (type: NodeType): Command =>
  onText((state, dispatch) => {
    const list = listAround(state);
    if (!list) return autoJoin(wrapInList(type), [type.name])(state, dispatch);
    if (list.node.type === type)
      return liftListItem(nodes.item)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(list.pos, type));
    return true;
  });

/** Where a block can go at the cursor. It splits a paragraph, but follows a table, whose cells hold only words. */
function makeRoom(tr: Transaction): number {
  const { $to } = tr.selection;
  const table = ancestor($to, nodes.table);
  if (table) return table.pos + table.node.nodeSize;
  if (!$to.parent.inlineContent) return $to.pos;
  if ($to.pos === $to.start()) return $to.before();
  if ($to.pos < $to.end()) tr.split($to.pos);
  return $to.pos + 1;
}

/** Adds blocks without deleting anything, and leaves the cursor after them. Gives where they begin. */
export function placeBlocks(tr: Transaction, blocks: readonly Node[]): number {
  const at = makeRoom(tr);
  const end = blocks.reduce((sum, block) => sum + block.nodeSize, at);
  tr.insert(at, blocks);
  if (!tr.doc.nodeAt(end)?.isTextblock) tr.insert(end, paragraphOf([]));
  tr.setSelection(Selection.near(tr.doc.resolve(end))).scrollIntoView();
  return at;
}

export const addRule: Command = ({ selection, tr }, dispatch) => {
  if (ancestor(selection.$from, nodes.item)) return false;
  if (!dispatch) return true;
  placeBlocks(tr, [nodes.rule.create()]);
  dispatch(tr);
  return true;
};

export const addTable: Command = ({ selection, tr }, dispatch) => {
  if (ancestor(selection.$from, nodes.table)) return false;
  if (!dispatch) return true;
  const cell = (): Node => nodes.table_cell.create(null, paragraphOf([]));
  const row = (): Node => nodes.table_row.create(null, [cell(), cell()]);
  const at = placeBlocks(tr, [nodes.table.create(null, [row(), row()])]);
  dispatch(tr.setSelection(Selection.near(tr.doc.resolve(at))));
  return true;
};

/** Starts a paragraph under the table or the picture, where a thumb cannot put the cursor. */
export const writeBelow: Command = (state, dispatch) => {
  const { selection, tr } = state;
  const table = ancestor(selection.$from, nodes.table);
  if (!table && !selectedNode(state)?.isBlock) return false;
  const at = table ? table.pos + table.node.nodeSize : selection.to;
  if (!tr.doc.nodeAt(at)?.eq(paragraphOf([]))) tr.insert(at, paragraphOf([]));
  tr.setSelection(Selection.near(tr.doc.resolve(at)));
  dispatch?.(tr.scrollIntoView());
  return true;
};

import { closeHistory } from '@tiptap/pm/history';
import type { Mark, Node } from '@tiptap/pm/model';
import {
  type Command,
  type EditorState,
  NodeSelection,
  Selection,
  type Transaction,
} from '@tiptap/pm/state';
import { holderOf, PIECES } from '@/lib/platform/prose/page/pieces';
import type { Piece, Settings } from '@/lib/platform/prose/page/tree';
import { placeBlocks } from './blocks';
import { ancestor, findAll, type Found, selectedNode } from './finding';
import { boxTypeOf, phraseOf } from './from-tree';
import { hasWords } from './links';
import { marks, nodes, paragraphOf, schema } from './schema';

/** A piece in the document. A phrase is a mark on its words, and any other is a node. */
export type Placed = Piece & { from: number; to: number } & (
    { node: Node; mark?: undefined } | { mark: Mark; node?: undefined }
  );

const placed = ({ node, pos }: Found): Placed => ({
  ...(node.attrs as Piece),
  node,
  from: pos,
  to: pos + node.nodeSize,
});

function phraseAround({ selection }: EditorState): Placed | undefined {
  const { $from, from, to } = selection;
  if (!$from.parent.inlineContent) return undefined;
  const spans: Placed[] = [];
  for (const { node, pos } of findAll($from.parent, () => true))
    for (const mark of node.marks) {
      if (mark.type !== marks.phrase && mark.type !== marks.linkPhrase)
        continue;
      const start = $from.start() + pos;
      const end = start + node.nodeSize;
      const last = spans.find((it) => it.to === start && it.mark?.eq(mark));
      if (last) last.to = end;
      else spans.push({ ...(mark.attrs as Piece), mark, from: start, to: end });
    }
  return spans.findLast((span) => span.from <= from && to <= span.to);
}

/** The piece that is selected, or else the innermost one that the cursor is in. */
export function pieceAtHand(state: EditorState): Placed | undefined {
  const { $from, from } = state.selection;
  const node = selectedNode(state);
  if (node?.attrs.settings) return placed({ node, pos: from });
  const box = ancestor($from, nodes.box, nodes.part);
  return phraseAround(state) ?? (box && placed(box));
}

/** The box of boxes that is selected, or that the cursor is in. */
export function holderAtHand(state: EditorState): Placed | undefined {
  const node = selectedNode(state);
  const found =
    node?.type === nodes.holder
      ? { node, pos: state.selection.from }
      : ancestor(state.selection.$from, nodes.holder);
  return found && placed(found);
}

const emptyBox = (piece: Piece): Node =>
  boxTypeOf(piece.name).create(piece, paragraphOf([]));

/** Selects a piece that has no words, and puts the cursor in one that has. */
export const goInto = (tr: Transaction, at: number): Transaction =>
  tr.setSelection(Selection.near(tr.doc.resolve(at))).scrollIntoView();

/** A part joins the box of its kind that is at hand, or else begins a new one. */
function addBlock(state: EditorState, tr: Transaction, piece: Piece): number {
  if (PIECES[piece.name].shape === 'block')
    return placeBlocks(tr, [nodes.piece.create(piece)]);
  const name = holderOf(piece.name);
  const box = emptyBox(piece);
  if (!name) return placeBlocks(tr, [box]);
  const holder = holderAtHand(state);
  if (holder?.name !== name)
    return placeBlocks(tr, [nodes.holder.create({ name, settings: {} }, box)]);
  const part = ancestor(state.selection.$from, nodes.part);
  const at = part && part.pos > holder.from ? placed(part).to : holder.to - 1;
  tr.insert(at, box);
  return at;
}

/** A phrase takes the chosen words, or else `words`. Nothing that is selected is ever replaced. */
export const addPiece =
  (piece: Piece, words = ''): Command =>
  (state, dispatch) => {
    const { shape } = PIECES[piece.name];
    const { from, to, $to } = state.selection;
    const tr = closeHistory(state.tr);
    if (shape === 'block' || shape === 'box')
      goInto(tr, addBlock(state, tr, piece));
    else if (shape === 'phrase' && hasChosenWords(state))
      tr.addMark(from, to, phraseOf(piece));
    else {
      const inline =
        shape === 'fact'
          ? nodes.fact.create(piece, null, $to.marks())
          : schema.text(words, [phraseOf(piece)]);
      if ($to.parent.inlineContent)
        goInto(tr.insert(to, inline), to + inline.nodeSize);
      else placeBlocks(tr, [paragraphOf([inline])]);
    }
    dispatch?.(tr);
    return true;
  };

export const hasChosenWords = (state: EditorState): boolean =>
  !selectedNode(state) && hasWords(state);

export const changePiece =
  (settings: Settings): Command =>
  (state, dispatch) => {
    const piece = pieceAtHand(state);
    if (!piece) return false;
    const { name, mark, from, to } = piece;
    const tr = closeHistory(state.tr);
    if (mark)
      tr.removeMark(from, to, mark).addMark(
        from,
        to,
        phraseOf({ name, settings }),
      );
    else tr.setNodeAttribute(from, 'settings', settings);
    dispatch?.(tr);
    return true;
  };

/** A phrase leaves its words. A box of boxes goes with its last part. */
export const removePiece: Command = (state, dispatch) => {
  const piece = pieceAtHand(state);
  if (!piece || !dispatch) return Boolean(piece);
  const tr = closeHistory(state.tr);
  const holder = holderAtHand(state);
  const isLast =
    piece.node?.type === nodes.part && holder?.node?.childCount === 1;
  const { from, to, mark } = isLast ? holder : piece;
  if (mark) tr.removeMark(from, to, mark);
  else tr.delete(from, to);
  dispatch(tr.scrollIntoView());
  return true;
};

export const selectHolder: Command = (state, dispatch) => {
  const holder = holderAtHand(state);
  if (holder)
    dispatch?.(
      state.tr.setSelection(NodeSelection.create(state.doc, holder.from)),
    );
  return Boolean(holder);
};

import { closeHistory } from '@tiptap/pm/history';
import type { Node, ResolvedPos } from '@tiptap/pm/model';
import { type Command, NodeSelection, TextSelection } from '@tiptap/pm/state';
import { selectedNode } from './finding';
import { goInto, holderAtHand, pieceAtHand } from './pieces';
import { isList, nodes, paragraphOf } from './schema';

export type Way = 'up' | 'down';

const isBlank = (node?: Node | null): boolean =>
  node?.type === nodes.paragraph && node.childCount === 0;

/** Past the next block that readers would see. With none, outside whatever holds it. */
function placeBeyond($at: ResolvedPos, way: Way): number | undefined {
  const { parent } = $at;
  const step = way === 'up' ? -1 : 1;
  let index = $at.index() + step;
  while (isBlank(parent.maybeChild(index))) index += step;
  const neighbour = parent.maybeChild(index);
  if (neighbour && neighbour.type !== nodes.note)
    return $at.posAtIndex(way === 'up' ? index : index + 1);
  if ($at.depth === 0 || parent.type === nodes.holder) return undefined;
  const above = $at.node(-1);
  const depth = $at.depth - +(isList(above) || above.type === nodes.holder);
  return way === 'up' ? $at.before(depth) : $at.after(depth);
}

/** The cursor goes with it. */
export const movePiece =
  (way: Way): Command =>
  (state, dispatch) => {
    const piece = pieceAtHand(state);
    if (!piece?.node?.isBlock) return false;
    const goal = placeBeyond(state.doc.resolve(piece.from), way);
    if (goal === undefined || !dispatch) return goal !== undefined;

    const tr = closeHistory(state.tr).delete(piece.from, piece.to);
    const at = tr.mapping.map(goal);
    tr.insert(at, piece.node);
    const cursor = state.selection.from - piece.from + at;
    tr.setSelection(
      selectedNode(state)
        ? NodeSelection.create(tr.doc, cursor)
        : TextSelection.near(tr.doc.resolve(cursor)),
    );
    dispatch(tr.scrollIntoView());
    return true;
  };

/** Starts a paragraph beside a piece, where a thumb cannot put the cursor. */
export const writeBeside =
  (way: Way): Command =>
  (state, dispatch) => {
    const piece = pieceAtHand(state);
    const whole =
      piece?.node?.type === nodes.part ? holderAtHand(state) : piece;
    if (!whole?.node?.isBlock) return false;
    const at = way === 'up' ? whole.from : whole.to;
    const { tr } = state;
    if (!isBlank(tr.doc.nodeAt(at))) tr.insert(at, paragraphOf([]));
    dispatch?.(goInto(tr, at));
    return true;
  };

import type { EditorState } from '@tiptap/pm/state';
import { ArrowDown, ArrowUp, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { movePiece, writeBeside } from '@/lib/features/editor/moving';
import {
  addPiece,
  holderAtHand,
  pieceAtHand,
  type Placed,
  removePiece,
  selectHolder,
} from '@/lib/features/editor/pieces';
import type { Choices } from '@/lib/platform/prose/page/choices';
import { pieceNamed, PIECES } from '@/lib/platform/prose/page/pieces';
import { describePiece } from '@/lib/platform/prose/page/settings';
import { ToolButton } from './tool-button';
import { Toolbar } from './toolbar';
import type { Tool } from './tools';

const ADD: Tool = { name: 'Add a piece', Icon: Plus, does: 'piece' };
const SETTINGS: Tool = { name: 'Settings', does: 'settings' };
const REMOVE: Tool = { name: 'Remove', does: removePiece };

const MOVES: Tool[] = [
  { name: 'Move up', Icon: ArrowUp, does: movePiece('up') },
  { name: 'Move down', Icon: ArrowDown, does: movePiece('down') },
];

function otherTools(state: EditorState, piece: Placed): Tool[] {
  const holder = holderAtHand(state);
  const part = holder && pieceNamed(PIECES[holder.name].holds);
  const tools: (Tool | false | undefined)[] = [
    ADD,
    part && {
      name: `Add a ${PIECES[part].label.toLowerCase()}`,
      does: PIECES[part].settings
        ? 'part'
        : addPiece({ name: part, settings: {} }),
    },
    holder &&
      holder.from !== piece.from && {
        name: `Select all of “${PIECES[holder.name].label}”`,
        does: selectHolder,
      },
    piece.node?.isBlock && { name: 'Write above', does: writeBeside('up') },
    piece.node?.isBlock && { name: 'Write below', does: writeBeside('down') },
  ];
  return tools.filter((tool) => !!tool);
}

interface PieceToolsProps {
  state: EditorState;
  choices: Choices;
  onUse: (tool: Tool) => void;
}

/** Names the piece at the cursor, so that it is plain what Remove will remove. */
export function PieceTools({ choices, ...button }: PieceToolsProps): ReactNode {
  const [all, setAll] = useState(false);
  const piece = pieceAtHand(button.state);
  const buttonFor = (tool: Tool): ReactNode => (
    <ToolButton
      key={tool.name}
      tool={tool}
      iconOnly={MOVES.includes(tool)}
      {...button}
    />
  );
  return (
    <div className="editor-pieces">
      <p aria-live="polite">{piece && describePiece(piece, choices)}</p>
      <Toolbar label="Pieces">
        {piece ? (
          <>
            {piece.node?.isBlock && MOVES.map(buttonFor)}
            {PIECES[piece.name].settings && buttonFor(SETTINGS)}
            {buttonFor(REMOVE)}
            <button
              type="button"
              aria-expanded={all}
              onClick={() => setAll(!all)}
            >
              {all ? 'Fewer' : 'Other'}
            </button>
            {all && otherTools(button.state, piece).map(buttonFor)}
          </>
        ) : (
          buttonFor(ADD)
        )}
      </Toolbar>
    </div>
  );
}

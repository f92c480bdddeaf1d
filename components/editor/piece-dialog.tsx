import type { Command } from '@tiptap/pm/state';
import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import {
  addPiece,
  changePiece,
  hasChosenWords,
  holderAtHand,
  pieceAtHand,
} from '@/lib/features/editor/pieces';
import type { Editing } from '@/lib/features/editor/use-view';
import type { Choices } from '@/lib/platform/prose/page/choices';
import {
  holderOf,
  PIECE_NAMES,
  type PieceName,
  pieceNamed,
  PIECES,
} from '@/lib/platform/prose/page/pieces';
import { PieceForm } from './piece-form';
import type { Panel } from './tools';

const GROUPS = {
  'Filled in by the site': ['block'],
  'Boxes for your own words': ['box'],
  'Within a sentence': ['fact', 'phrase'],
};

function PieceList({
  onChoose,
}: {
  onChoose: (name: PieceName) => void;
}): ReactNode {
  return Object.entries(GROUPS).map(([heading, shapes]) => (
    <section key={heading} className="clear-right mt-4">
      <h3 className="mb-2">{heading}</h3>
      <div className="grid gap-2">
        {PIECE_NAMES.filter(
          (name) => shapes.includes(PIECES[name].shape) && !holderOf(name),
        ).map((name) => (
          <Button key={name} look="secondary" onClick={() => onChoose(name)}>
            {PIECES[name].label}
          </Button>
        ))}
      </div>
    </section>
  ));
}

interface PieceDialogProps extends Editing {
  panel: Panel;
  choices: Choices;
  onClose: () => void;
}

/** Chooses a piece to add and asks for its settings, or changes those of the one at hand. */
export function PieceDialog({
  view,
  state,
  panel,
  choices,
  onClose,
}: PieceDialogProps): ReactNode {
  const old = panel === 'settings' ? pieceAtHand(state) : undefined;
  const holder = panel === 'part' ? holderAtHand(state) : undefined;
  const [chosen, setChosen] = useState(old?.name ?? holder?.name);
  // A box of boxes has no settings, and begins with one part.
  const partOf = (name: PieceName): PieceName =>
    pieceNamed(PIECES[name].holds) ?? name;
  const needsWords = (name: PieceName): boolean =>
    !old && PIECES[name].shape === 'phrase' && !hasChosenWords(state);

  function run(command: Command): void {
    command(view.state, view.dispatch);
    onClose();
  }

  function choose(whole: PieceName): void {
    const name = partOf(whole);
    if (PIECES[name].settings || needsWords(name)) setChosen(whole);
    else run(addPiece({ name, settings: {} }));
  }

  if (!chosen)
    return (
      panel === 'piece' && (
        <Dialog key="list" title="Add a piece" onClose={onClose}>
          <PieceList onChoose={choose} />
        </Dialog>
      )
    );
  const name = partOf(chosen);
  return (
    <Dialog title={PIECES[chosen].label} closeButton={false} onClose={onClose}>
      <PieceForm
        piece={{ name, settings: old?.settings ?? {} }}
        choices={choices}
        asksWords={needsWords(name)}
        action={old ? 'Done' : 'Add'}
        onSave={(settings, words) =>
          run(old ? changePiece(settings) : addPiece({ name, settings }, words))
        }
        onCancel={onClose}
      />
    </Dialog>
  );
}

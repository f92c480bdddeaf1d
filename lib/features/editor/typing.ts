import { baseKeymap, chainCommands } from '@tiptap/pm/commands';
import { dropCursor } from '@tiptap/pm/dropcursor';
import { gapCursor } from '@tiptap/pm/gapcursor';
import { history, redo } from '@tiptap/pm/history';
import { undoInputRule } from '@tiptap/pm/inputrules';
import { keymap } from '@tiptap/pm/keymap';
import type { Node } from '@tiptap/pm/model';
import { liftListItem, splitListItem } from '@tiptap/pm/schema-list';
import { type Command, Plugin } from '@tiptap/pm/state';
import { goToNextCell, tableEditing } from '@tiptap/pm/tables';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import { writeBelow } from './blocks';
import { findAll, selectedNode } from './finding';
import { deleteNote, footnotes } from './notes';
import { nodes, numbersOf } from './schema';
import { typedMarks } from './typed-marks';
import { breakLine, enterInVerse } from './verse';

const atStartOf =
  (test: (parent: Node) => boolean, command: Command): Command =>
  (state, dispatch) => {
    const { $from, empty } = state.selection;
    const first = $from.depth > 1 && $from.pos === $from.start(-1) + 1;
    return empty && first && test($from.node(-1)) && command(state, dispatch);
  };

const isEmptyNote = ({ type, content }: Node): boolean =>
  type === nodes.note && content.size === 2;

const KEYS = {
  Enter: chainCommands(
    enterInVerse,
    splitListItem(nodes.item, { number: null }),
  ),
  'Shift-Enter': breakLine,
  Backspace: chainCommands(
    undoInputRule,
    atStartOf(isEmptyNote, deleteNote),
    atStartOf(({ type }) => type === nodes.item, liftListItem(nodes.item)),
  ),
  // Past the first and last cells, and everywhere else, Tab leaves the editor.
  Tab: goToNextCell(1),
  'Shift-Tab': goToNextCell(-1),
  'Mod-y': redo,
};

/** A tap selects a picture, and the next letter typed would replace it. */
const typingSparesPictures = new Plugin({
  props: {
    handleTextInput(view, _from, _to, text) {
      if (selectedNode(view.state)?.type !== nodes.figure) return false;
      writeBelow(view.state, view.dispatch);
      view.dispatch(view.state.tr.insertText(text));
      return true;
    },
  },
});

/** A list's margin fits its longest number. */
const listMargins = new Plugin({
  props: {
    decorations: ({ doc }) =>
      DecorationSet.create(
        doc,
        findAll(doc, ({ type }) => type === nodes.numbers).map(
          ({ node, pos }) =>
            Decoration.node(pos, pos + node.nodeSize, {
              style: `--digits: ${String(Math.max(...numbersOf(node))).length}`,
            }),
        ),
      ),
  },
});

export const TYPING = [
  listMargins,
  typingSparesPictures,
  typedMarks,
  keymap(KEYS),
  keymap(baseKeymap),
  history(),
  footnotes,
  gapCursor(),
  dropCursor({ color: 'var(--accent)', width: 2 }),
  tableEditing(),
];

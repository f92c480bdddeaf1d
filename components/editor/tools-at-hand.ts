import { deleteSelection } from '@tiptap/pm/commands';
import type { EditorState } from '@tiptap/pm/state';
import {
  addColumnAfter,
  addColumnBefore,
  addRowAfter,
  addRowBefore,
  deleteColumn,
  deleteRow,
  deleteTable,
  isInTable,
} from '@tiptap/pm/tables';
import { listAround, writeBelow } from '@/lib/features/editor/blocks';
import { ancestor, selectedNode } from '@/lib/features/editor/finding';
import { linkAround, removeLink } from '@/lib/features/editor/links';
import { deleteNote, leaveNote, openNote } from '@/lib/features/editor/notes';
import { isPicture, nodes } from '@/lib/features/editor/schema';
import { isVerse } from '@/lib/features/editor/verse';
import { INDENTS, type Tool } from './tools';

const WRITE_BELOW: Tool = { name: 'Write below', does: writeBelow };

const PICTURE: Tool[] = [
  { name: 'Caption', does: 'picture' },
  WRITE_BELOW,
  { name: 'Delete picture', does: deleteSelection },
];

const TABLE: Tool[] = [
  { name: 'Add row', does: addRowAfter },
  { name: 'Add column', does: addColumnAfter },
  WRITE_BELOW,
  { name: 'Delete row', does: deleteRow },
  { name: 'Delete column', does: deleteColumn },
  { name: 'Add row above', does: addRowBefore },
  { name: 'Add column before', does: addColumnBefore },
  { name: 'Delete table', does: deleteTable },
];

const LINK: Tool[] = [
  { name: 'Change link', does: 'link' },
  { name: 'Remove link', does: removeLink },
];

const NOTE: Tool[] = [
  { name: 'Back to text', does: leaveNote },
  { name: 'Delete footnote', does: deleteNote },
];

/** What can be done to the thing that the cursor is in or beside. */
export function toolsAtHand(state: EditorState): Tool[] {
  const { $from, empty } = state.selection;
  const selected = selectedNode(state);
  if (selected && isPicture(selected)) return PICTURE;
  const beside = empty ? $from.nodeBefore : selected;
  return [
    ...(beside?.type === nodes.noteMark
      ? [{ name: 'Edit footnote', does: openNote(beside.attrs.id) }]
      : []),
    ...(linkAround(state) ? LINK : []),
    ...(isInTable(state) ? TABLE : []),
    ...(ancestor($from, nodes.note) ? NOTE : []),
    ...(isVerse(state) || listAround(state) ? INDENTS : []),
  ];
}

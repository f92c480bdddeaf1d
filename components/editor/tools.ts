import { chainCommands, toggleMark } from '@tiptap/pm/commands';
import { redo, undo } from '@tiptap/pm/history';
import type { MarkType } from '@tiptap/pm/model';
import { liftListItem, sinkListItem } from '@tiptap/pm/schema-list';
import type { Command, EditorState } from '@tiptap/pm/state';
import {
  Bold,
  CornerDownLeft,
  Heading,
  Heading3,
  Image,
  IndentDecrease,
  IndentIncrease,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Minus,
  Omega,
  Quote,
  Redo2,
  ScrollText,
  Superscript,
  Table,
  Undo2,
} from 'lucide-react';
import {
  addRule,
  addTable,
  isHeading,
  listAround,
  toggleHeading,
  toggleList,
  toggleQuotation,
} from '@/lib/features/editor/blocks';
import { ancestor } from '@/lib/features/editor/finding';
import { addNote } from '@/lib/features/editor/notes';
import { marks, nodes } from '@/lib/features/editor/schema';
import {
  breakLine,
  indentLines,
  isVerse,
  outdentLines,
  toggleVerse,
} from '@/lib/features/editor/verse';

export type Panel =
  'more' | 'letters' | 'link' | 'picture' | 'piece' | 'part' | 'settings';

export interface Tool {
  name: string;
  Icon?: LucideIcon;
  /** A command, or the panel that it opens. */
  does: Command | Panel;
  isOn?: (state: EditorState) => boolean;
  /** As ProseMirror names it. */
  keys?: string;
  /** Where it has a place in the bar itself, and not only under More. */
  inBar?: 'always' | 'wide';
  /** Its icon alone would tell nobody what it is. */
  spelled?: boolean;
}

const hasMark =
  (type: MarkType) =>
  ({ selection, storedMarks, doc }: EditorState): boolean =>
    selection.empty
      ? Boolean(type.isInSet(storedMarks ?? selection.$from.marks()))
      : doc.rangeHasMark(selection.from, selection.to, type);

/** In a list the item moves, unless it is verse, whose lines do. */
const inList =
  (command: Command): Command =>
  (state, dispatch) =>
    !isVerse(state) && command(state, dispatch);

const NEW_LINE: Tool = {
  name: 'New line',
  Icon: CornerDownLeft,
  does: breakLine,
};

export const INDENTS: Tool[] = [
  {
    name: 'Indent',
    Icon: IndentIncrease,
    does: (state, dispatch) =>
      (listAround(state) && !isVerse(state)
        ? sinkListItem(nodes.item)
        : indentLines)(state, dispatch),
    keys: 'Mod-]',
  },
  {
    name: 'Outdent',
    Icon: IndentDecrease,
    does: chainCommands(outdentLines, inList(liftListItem(nodes.item))),
    keys: 'Mod-[',
  },
];

// No shortcut has Ctrl with Alt, which types letters on many keyboards.
export const TOOLS: Tool[] = [
  {
    name: 'Bold',
    Icon: Bold,
    does: toggleMark(marks.strong),
    isOn: hasMark(marks.strong),
    keys: 'Mod-b',
    inBar: 'always',
  },
  {
    name: 'Italic',
    Icon: Italic,
    does: toggleMark(marks.emphasis),
    isOn: hasMark(marks.emphasis),
    keys: 'Mod-i',
    inBar: 'always',
  },
  {
    name: 'Heading',
    Icon: Heading,
    does: toggleHeading(2),
    isOn: (state) => isHeading(state, 2),
    keys: 'Mod-Shift-2',
    inBar: 'always',
  },
  {
    name: 'Subheading',
    Icon: Heading3,
    does: toggleHeading(3),
    isOn: (state) => isHeading(state, 3),
    keys: 'Mod-Shift-3',
  },
  {
    name: 'Quotation',
    Icon: Quote,
    does: toggleQuotation,
    isOn: ({ selection }) =>
      Boolean(ancestor(selection.$from, nodes.quotation)),
    keys: 'Mod-Shift-9',
    inBar: 'always',
  },
  {
    name: 'Verse',
    Icon: ScrollText,
    does: toggleVerse,
    isOn: isVerse,
    spelled: true,
    inBar: 'wide',
  },
  {
    name: 'Bulleted list',
    Icon: List,
    does: toggleList(nodes.bullets),
    isOn: (state) => listAround(state)?.node.type === nodes.bullets,
    keys: 'Mod-Shift-8',
    inBar: 'wide',
  },
  {
    name: 'Numbered list',
    Icon: ListOrdered,
    does: toggleList(nodes.numbers),
    isOn: (state) => listAround(state)?.node.type === nodes.numbers,
    keys: 'Mod-Shift-7',
    inBar: 'wide',
  },
  { name: 'Link', Icon: Link, does: 'link', keys: 'Mod-k', inBar: 'wide' },
  {
    name: 'Footnote',
    Icon: Superscript,
    does: addNote,
    spelled: true,
    keys: 'Mod-Shift-f',
    inBar: 'wide',
  },
  { name: 'Picture', Icon: Image, does: 'picture', inBar: 'wide' },
  { name: 'Greek and Coptic', Icon: Omega, does: 'letters' },
  { name: 'Table', Icon: Table, does: addTable },
  { name: 'Dividing line', Icon: Minus, does: addRule },
  NEW_LINE,
  ...INDENTS,
  { name: 'Undo', Icon: Undo2, does: undo, keys: 'Mod-z', inBar: 'always' },
  { name: 'Redo', Icon: Redo2, does: redo, keys: 'Mod-Shift-z', inBar: 'wide' },
];

import { keydownHandler } from '@tiptap/pm/keymap';
import type { Command } from '@tiptap/pm/state';
import type { EditorProps } from '@tiptap/pm/view';
import { clipboardEvents } from '@/lib/features/editor/clipboard';
import { openNote } from '@/lib/features/editor/notes';
import { nodes } from '@/lib/features/editor/schema';
import { showCursor } from './use-room';
import { type Panel, TOOLS } from './tools';

export interface Labelling {
  labelledBy: string;
  describedBy: string;
  invalid: boolean;
}

interface Listeners {
  onOpen: (panel: Panel) => void;
  onNotes: (notes: string[]) => void;
}

/** How the editable text is named, and what it does with keys, presses and the clipboard. */
export function viewProps(
  { labelledBy, describedBy, invalid }: Labelling,
  { onOpen, onNotes }: Listeners,
): EditorProps {
  const shortcuts = TOOLS.flatMap(({ keys, does }) => {
    if (!keys) return [];
    // It counts as handled even where it does nothing: the browser's own Mod-[ goes back a page.
    const run: Command = (state, dispatch) => {
      if (typeof does === 'string') onOpen(does);
      else does(state, dispatch);
      return true;
    };
    return [[keys, run]];
  });

  return {
    attributes: {
      role: 'textbox',
      class: 'writing',
      'data-text': '',
      'aria-multiline': 'true',
      'aria-labelledby': labelledBy,
      'aria-describedby': describedBy,
      'aria-invalid': String(invalid),
    },
    handleKeyDown: keydownHandler({
      ...Object.fromEntries(shortcuts),
      // In a table, Tab goes to the next cell and not to the table's tools.
      'Alt-F10': (_state, _dispatch, view) => {
        const bars = view?.dom
          .closest('.editor')
          ?.querySelectorAll('[role=toolbar]');
        [...(bars ?? [])].at(-1)?.querySelector('button')?.focus();
        return true;
      },
    }),
    handleClickOn: (view, _pos, { type, attrs }) =>
      type === nodes.noteMark && openNote(attrs.id)(view.state, view.dispatch),
    handleScrollToSelection(view) {
      showCursor(view);
      return false;
    },
    handleDOMEvents: {
      ...clipboardEvents(onNotes),
      // ProseMirror would swallow Escape, which closes the form from any other field.
      keydown: (view, { key }) => key === 'Escape' && !view.composing,
    },
  };
}

import { keydownHandler } from '@tiptap/pm/keymap';
import type { Command } from '@tiptap/pm/state';
import type { EditorProps, EditorView } from '@tiptap/pm/view';
import { clipboardEvents } from '@/lib/features/editor/clipboard';
import { openNote } from '@/lib/features/editor/notes';
import { nodes } from '@/lib/features/editor/schema';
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

const frameOf = (view: EditorView): Element | null =>
  view.dom.closest('.editor');

/** The browser counts the cursor as in view even when the tools lie over it. */
function clearTheTools(view: EditorView): void {
  const cursor = view.coordsAtPos(view.state.selection.head);
  const scroller = view.dom.closest('dialog') ?? window;
  const text = view.dom.getBoundingClientRect();
  for (const dock of frameOf(view)?.querySelectorAll('.editor-dock') ?? []) {
    const { top, bottom, height } = dock.getBoundingClientRect();
    if (height === 0) continue;
    const isBelow = getComputedStyle(dock).bottom !== 'auto';
    const hidden = isBelow
      ? Math.max(0, Math.min(cursor.bottom + 12, text.bottom) - top)
      : Math.min(0, Math.max(cursor.top - 12, text.top) - bottom);
    scroller.scrollBy(0, hidden);
  }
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
        const bars = view && frameOf(view)?.querySelectorAll('[role=toolbar]');
        [...(bars ?? [])].at(-1)?.querySelector('button')?.focus();
        return true;
      },
    }),
    handleClickOn: (view, _pos, { type, attrs }) =>
      type === nodes.noteMark && openNote(attrs.id)(view.state, view.dispatch),
    handleScrollToSelection(view) {
      // By the next frame the tools have taken their new shape.
      requestAnimationFrame(() => view.isDestroyed || clearTheTools(view));
      return false;
    },
    handleDOMEvents: {
      ...clipboardEvents(onNotes),
      // ProseMirror would swallow Escape, which closes the form from any other field.
      keydown: (view, { key }) => key === 'Escape' && !view.composing,
    },
  };
}

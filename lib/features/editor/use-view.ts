import { closeHistory } from '@tiptap/pm/history';
import { EditorState, type Plugin, Selection } from '@tiptap/pm/state';
import { EditorView } from '@tiptap/pm/view';
import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { createManuscript, type Dialect } from './manuscript';
import { REPLACED } from './notes';
import { TYPING } from './typing';

export interface Editing {
  view: EditorView;
  state: EditorState;
}

/** What a page's editor has in place of a post's. It is read once. */
export interface Setup {
  dialect?: Dialect;
  plugins?: Plugin[];
}

/** An editor of `content`, for the caller to put on the page. Each change reaches `onChange` before its event ends. */
export function useView(
  content: string,
  onChange: (content: string) => void,
  setup: Setup = {},
): Editing | undefined {
  const [manuscript] = useState(() => createManuscript(setup.dialect));
  const [plugins] = useState(() => [...(setup.plugins ?? []), ...TYPING]);
  const [editing, setEditing] = useState<Editing>();
  const shown = useRef(content);
  const changed = useEffectEvent(onChange);
  const view = editing?.view;

  useLayoutEffect(() => {
    const doc = manuscript.read(shown.current);
    const view: EditorView = new EditorView(null, {
      state: EditorState.create({ doc, plugins }),
      dispatchTransaction(tr) {
        const before = view.state.doc;
        const state = view.state.apply(tr);
        view.updateState(state);
        setEditing({ view, state });
        if (state.doc === before || tr.getMeta(REPLACED)) return;
        const markdown = manuscript.write(state.doc);
        if (markdown === shown.current) return;
        shown.current = markdown;
        changed(markdown);
      },
    });
    view.dispatch(view.state.tr);
    return () => view.destroy();
  }, [manuscript, plugins]);

  // A text from outside is one step of the history, so Undo takes it back.
  useLayoutEffect(() => {
    if (!view || content === shown.current) return;
    shown.current = content;
    const { tr, doc } = view.state;
    const next = manuscript.read(content);
    if (next.eq(doc)) return;
    tr.replaceWith(0, doc.content.size, next.content);
    tr.setSelection(Selection.atStart(tr.doc)).setMeta(REPLACED, true);
    view.dispatch(closeHistory(tr));
    view.dispatch(closeHistory(view.state.tr));
  }, [view, content, manuscript]);

  return editing;
}

import type { EditorView } from '@tiptap/pm/view';
import { useEffect } from 'react';

const docksOf = ({ dom }: EditorView): Element[] => [
  ...(dom.closest('.editor')?.querySelectorAll('.editor-dock') ?? []),
];

/** The browser counts the cursor as in view even when the tools lie over it. */
export function showCursor(view: EditorView): void {
  // By the next frame the tools have taken their new shape.
  requestAnimationFrame(() => {
    if (view.isDestroyed) return;
    const scroller = view.dom.closest('dialog') ?? window;
    for (const dock of docksOf(view)) {
      const cursor = view.coordsAtPos(view.state.selection.head);
      const { top, bottom, height } = dock.getBoundingClientRect();
      const isBelow = getComputedStyle(dock).bottom !== 'auto';
      const hidden = isBelow
        ? Math.max(0, cursor.bottom + 8 - top)
        : Math.min(0, cursor.top - 8 - bottom);
      if (height > 0) scroller.scrollBy(0, hidden);
    }
  });
}

/** An iPhone's keyboard covers the page without resizing it, so a sticky bar would lie under the keys. */
function liftTools({ dom }: EditorView, viewport: VisualViewport): void {
  const edge = Math.min(
    document.documentElement.clientHeight,
    dom.closest('dialog')?.getBoundingClientRect().bottom ?? Infinity,
  );
  const covered = edge - viewport.offsetTop - viewport.height;
  // Pinching shrinks the viewport too, and must not move anything.
  const lift = viewport.scale > 1.01 ? 0 : Math.max(0, covered);
  const editor = dom.closest<HTMLElement>('.editor');
  editor?.style.setProperty('--covered', `${lift}px`);
}

/** Keeps the tools clear of a phone's keyboard, and the cursor clear of the tools. */
export function useRoom(view: EditorView): void {
  useEffect(() => {
    const makeRoom = (): void => {
      if (view.hasFocus()) showCursor(view);
    };
    const docks = new ResizeObserver(makeRoom);
    for (const dock of docksOf(view)) docks.observe(dock);

    const stop = new AbortController();
    const viewport = window.visualViewport;
    for (const type of ['resize', 'scroll'])
      viewport?.addEventListener(type, () => liftTools(view, viewport), stop);
    viewport?.addEventListener('resize', makeRoom, stop);
    return () => {
      docks.disconnect();
      stop.abort();
    };
  }, [view]);
}

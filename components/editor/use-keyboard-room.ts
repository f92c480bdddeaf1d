import { type RefObject, useEffect } from 'react';

/**
 * An iPhone's keyboard covers the page without resizing it, so a sticky bar would lie under the keys.
 * `--covered` tells the editor's styles how far to lift it.
 */
export function useKeyboardRoom(frame: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const viewport = window.visualViewport;
    if (!viewport) return;
    const measure = (): void => {
      const element = frame.current;
      const edge = Math.min(
        document.documentElement.clientHeight,
        element?.closest('dialog')?.getBoundingClientRect().bottom ?? Infinity,
      );
      const covered = edge - viewport.offsetTop - viewport.height;
      // Pinching shrinks the viewport too, and must not move anything.
      const lift = viewport.scale > 1.01 ? 0 : Math.max(0, covered);
      element?.style.setProperty('--covered', `${lift}px`);
    };
    const stop = new AbortController();
    for (const type of ['resize', 'scroll'])
      viewport.addEventListener(type, measure, stop);
    return () => stop.abort();
  }, [frame]);
}

'use client';

import { usePathname } from 'next/navigation';
import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';

/** The card that was opened from an entry in the history, and how far down the screen it lay. */
interface Place {
  slug: string;
  top: number;
}

function mark(place: Place | null): void {
  history.replaceState({ ...history.state, place }, '');
}

function markCard({ target }: MouseEvent): void {
  const card = (target as Element).closest('a')?.closest('article');
  const slug = card?.dataset.slug;
  if (card && slug) mark({ slug, top: card.getBoundingClientRect().top });
}

/**
 * Cards, each an `article` with its `data-slug`. Back returns to the one that was opened: the browser's own
 * memory is a distance, which it applies before the cards are drawn, and which a new post makes wrong.
 */
export function PostGrid({ children }: { children: ReactNode }): ReactNode {
  const grid = useRef<HTMLDivElement>(null);
  const pathname = usePathname();
  useEffect(() => {
    const place: Place | undefined = history.state?.place;
    if (!place) return;
    // A frame later, so that it follows the browser's own try.
    const frame = requestAnimationFrame(() => {
      mark(null);
      const card = grid.current?.querySelector(
        `[data-slug="${CSS.escape(place.slug)}"]`,
      );
      if (card) scrollBy(0, card.getBoundingClientRect().top - place.top);
    });
    return () => cancelAnimationFrame(frame);
  }, [pathname]);
  return (
    <div ref={grid} className="post-grid" onClickCapture={markCard}>
      {children}
    </div>
  );
}

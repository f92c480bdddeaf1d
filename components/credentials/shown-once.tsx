'use client';

import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Loading } from '@/components/ui/states';

const seen = new Set<string>();

/**
 * An answer that may have changed by the time someone comes Back to it. The router and the browser each
 * keep pages for Back, whatever their headers say, so a kept copy hides itself and asks again.
 */
export function ShownOnce({
  answerId,
  children,
}: {
  /** New each time the server draws the page. It must be the `key` too. */
  answerId: string;
  children: ReactNode;
}): ReactNode {
  const [kept] = useState(() => seen.has(answerId));
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (kept) return location.reload();
    seen.add(answerId);
    // Not through state: the page is frozen before React would draw.
    function hide({ persisted }: PageTransitionEvent): void {
      if (persisted && box.current) box.current.hidden = true;
    }
    function askAgain({ persisted }: PageTransitionEvent): void {
      if (persisted) location.reload();
    }
    addEventListener('pagehide', hide);
    addEventListener('pageshow', askAgain);
    return () => {
      removeEventListener('pagehide', hide);
      removeEventListener('pageshow', askAgain);
    };
  }, [answerId, kept]);
  return kept ? <Loading /> : <div ref={box}>{children}</div>;
}

'use client';

import { type ComponentProps, type ReactNode, useEffect, useRef } from 'react';
import { Notice } from './notice';

/** A notice of what has just happened. It comes into view when it appears, and when its words change. */
export function News(notice: ComponentProps<typeof Notice>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const shown = useRef<string | null>(undefined);
  useEffect(() => {
    const words = box.current?.textContent;
    if (words === shown.current) return;
    // A frame later, because a dialog that closes first scrolls back to its button.
    const frame = requestAnimationFrame(() => {
      shown.current = words;
      box.current?.scrollIntoView({ block: 'nearest' });
    });
    return () => cancelAnimationFrame(frame);
  });
  return (
    <div ref={box} className={`scroll-my-20 ${notice.className ?? ''}`}>
      <Notice {...notice} className="" />
    </div>
  );
}

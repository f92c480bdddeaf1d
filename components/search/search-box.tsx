'use client';

import { type ReactNode, useRef, useState } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';

const Suggestions = lazyPart(() => import('./suggestions'));

/** Adds suggestions to a form that works without them. Their code is fetched at the first key. */
export function SearchBox({ children }: { children: ReactNode }): ReactNode {
  const [typed, setTyped] = useState<string>();
  const box = useRef<HTMLDivElement>(null);
  const close = (): void => setTyped(undefined);
  return (
    <div
      ref={box}
      className="relative"
      onInput={({ target }) => setTyped((target as HTMLInputElement).value)}
      onSubmit={close}
    >
      {children}
      {typed !== undefined && (
        <Suggestions typed={typed} box={box} onClose={close} />
      )}
    </div>
  );
}

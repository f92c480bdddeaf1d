import type { ReactNode } from 'react';
import { LinkedText } from '@/components/ui/linked-text';
import { useFinder } from '@/lib/features/library/use-finder';

/** Typed words with their links and citations, as the browser draws them. The server gives `LinkedText` its own finder. */
export function CitedText({ children }: { children: string }): ReactNode {
  return <LinkedText find={useFinder(children)}>{children}</LinkedText>;
}

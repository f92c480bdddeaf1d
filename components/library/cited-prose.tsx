import type { ReactNode } from 'react';
import Prose from '@/components/prose/prose';
import { useFinder } from '@/lib/features/library/use-finder';
import type { Written } from '@/lib/platform/prose/draw';

/** Prose with its citations, as the browser draws it. The server gives `Prose` its own finder. */
export default function CitedProse(written: Omit<Written, 'find'>): ReactNode {
  return <Prose {...written} find={useFinder(written.content)} />;
}

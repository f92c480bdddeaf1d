import type { ReactNode } from 'react';
import type { LibraryText } from '@/lib/platform/library/records';

/** It goes wherever the words do, since a licence may ask for that. */
export function Credit({
  text: { credit, rights },
}: {
  text: LibraryText;
}): ReactNode {
  const lines = [credit, rights].filter(Boolean).join('\n');
  return lines && <p className="text-base typed text-muted">{lines}</p>;
}

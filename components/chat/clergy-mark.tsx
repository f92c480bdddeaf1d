import type { ReactNode } from 'react';
import { useClergyMark } from '@/lib/features/chat/use-clergy-mark';

/** A name is plain text and a photo stays in its circle, so neither can take this shape, or this role. */
export function ClergyMark({ uid }: { uid: string }): ReactNode {
  return (
    useClergyMark(uid) && (
      <span
        role="img"
        aria-label="Clergy in good standing"
        className="rounded border border-gold bg-accent px-2 text-sm font-semibold text-on-accent"
      >
        Clergy
      </span>
    )
  );
}

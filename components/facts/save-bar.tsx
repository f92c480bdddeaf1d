import type { ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import type { FactFormState } from '@/lib/features/facts/use-fact-form';

/** Stays in sight, since a form can be many screens long. */
export function SaveBar({
  form: { dirty, busy, status },
  clashes,
}: Pick<FactFormState, 'form' | 'clashes'>): ReactNode {
  const unsaved =
    clashes.length > 0
      ? 'Not saved. First see the note at the top.'
      : 'Not saved yet.';
  const saved =
    status === 'saved'
      ? 'Saved. The site shows it now.'
      : 'No changes to save.';
  return (
    <div className="sticky bottom-(--bottom-bar) z-10 -mx-4 flex items-center gap-4 border-t border-line bg-paper px-4 py-2 sm:mx-0 sm:px-0">
      <Button type="submit" busy={busy}>
        Save
      </Button>
      <p
        role="status"
        className={`text-base leading-snug ${status === 'saved' ? 'font-semibold text-success' : 'text-muted'}`}
      >
        {busy ? 'Saving...' : dirty ? unsaved : saved}
      </p>
    </div>
  );
}

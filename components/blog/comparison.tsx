import { type ReactNode, useMemo } from 'react';
import { Passages } from '@/components/ui/passages';
import { differences } from '@/lib/features/blog/differences';
import type { Writing } from '@/lib/features/blog/post';

/** What bringing a version back would change in the form. */
export function Comparison({
  current,
  version,
}: {
  current: Writing;
  version: Writing;
}): ReactNode {
  const { passages, notes } = useMemo(
    () => differences(current, version),
    [current, version],
  );
  return (
    <>
      {passages.length > 0 && (
        <Passages
          passages={passages}
          added="would come back"
          removed="would go"
        />
      )}
      {notes.length > 0 && <p className="wrap-anywhere">{notes.join(' ')}</p>}
    </>
  );
}

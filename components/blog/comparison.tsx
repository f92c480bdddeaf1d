import { type ReactNode, useMemo } from 'react';
import { differences } from '@/lib/features/blog/differences';
import type { Writing } from '@/lib/features/blog/post';

const ADDED =
  'bg-success/15 font-semibold underline decoration-2 underline-offset-4';
const REMOVED = 'bg-danger/10 line-through decoration-2';

/** Screen readers pass over `ins` and `del` in silence. */
const Spoken = ({ children }: { children: string }): ReactNode => (
  <span className="sr-only select-none"> {children} </span>
);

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
        <>
          <p className="text-base">
            <span className={ADDED}>Underlined words</span> would come back.{' '}
            <span className={REMOVED}>Struck words</span> would go.
          </p>
          <p className="relative w-full rounded-lg border border-line p-4 typed">
            {passages.map(({ change, text }, at) => {
              if (change === 'same') return text;
              const [Mark, look, said] =
                change === 'added'
                  ? (['ins', ADDED, 'Would come back:'] as const)
                  : (['del', REMOVED, 'Would go:'] as const);
              // A mark on the space before it would join a word to the last.
              const words = text.trimStart() || text;
              return (
                <span key={at}>
                  {text.slice(0, -words.length)}
                  <Spoken>{said}</Spoken>
                  <Mark className={look}>{words}</Mark>
                  <Spoken>End of change.</Spoken>
                </span>
              );
            })}
          </p>
        </>
      )}
      {notes.length > 0 && <p className="wrap-anywhere">{notes.join(' ')}</p>}
    </>
  );
}

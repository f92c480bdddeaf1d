import type { ReactNode } from 'react';
import type { Passage } from '@/lib/shared/text/passages';

const ADDED =
  'bg-success/15 font-semibold underline decoration-2 underline-offset-4';
const REMOVED = 'bg-danger/10 line-through decoration-2';

/** Screen readers pass over `ins` and `del` in silence. */
const Spoken = ({ children }: { children: string }): ReactNode => (
  <span className="sr-only select-none"> {children} </span>
);

/** Each finishes "Underlined words…" or "Struck words…", as in "would come back". */
export interface Meanings {
  added: string;
  removed: string;
}

/** The difference between two texts, with a key to its marks. */
export function Passages({
  passages,
  ...meanings
}: Meanings & { passages: Passage[] }): ReactNode {
  return (
    <>
      <p className="text-base">
        <span className={ADDED}>Underlined words</span> {meanings.added}.{' '}
        <span className={REMOVED}>Struck words</span> {meanings.removed}.
      </p>
      <p className="relative w-full rounded-lg border border-line p-4 typed">
        {passages.map(({ change, text }, at) => {
          if (change === 'same') return text;
          const [Mark, look] =
            change === 'added'
              ? (['ins', ADDED] as const)
              : (['del', REMOVED] as const);
          // A mark on the space before it would join a word to the last.
          const words = text.trimStart() || text;
          return (
            <span key={at}>
              {text.slice(0, -words.length)}
              <Spoken>{`These words ${meanings[change]}:`}</Spoken>
              <Mark className={look}>{words}</Mark>
              <Spoken>End of change.</Spoken>
            </span>
          );
        })}
      </p>
    </>
  );
}

import { Fragment, type ReactNode } from 'react';
import type { Span } from '@/lib/site/search/schema';

export function Marked({ text, at }: { text: string; at: Span[] }): ReactNode {
  return (
    <>
      {at.map(([start, end], index) => (
        <Fragment key={start}>
          {text.slice(at[index - 1]?.[1] ?? 0, start)}
          <mark className="rounded-sm bg-gold/20 font-semibold text-ink">
            {text.slice(start, end)}
          </mark>
        </Fragment>
      ))}
      {text.slice(at.at(-1)?.[1] ?? 0)}
    </>
  );
}

import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import type { Pointer } from '@/lib/features/library/schema';

interface TurnPageProps {
  previous?: Pointer | null;
  next: Pointer | null;
}

export function TurnPage({ previous, next }: TurnPageProps): ReactNode {
  if (!previous && !next) return null;
  return (
    <nav
      aria-label="Passages"
      className="grid grid-cols-2 gap-3 wrap-anywhere print:hidden"
    >
      {previous && (
        <ButtonLink
          look="secondary"
          href={previous.href}
          rel="prev"
          className="flex-col gap-0! px-2!"
        >
          Previous{' '}
          <span className="text-base font-normal">{previous.label}</span>
        </ButtonLink>
      )}
      {next && (
        <ButtonLink
          href={next.href}
          rel="next"
          className="col-start-2 flex-col gap-0! px-2!"
        >
          Next <span className="text-base font-normal">{next.label}</span>
        </ButtonLink>
      )}
    </nav>
  );
}

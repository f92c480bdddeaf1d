import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { routes } from '@/lib/shared/routes';
import { type Asked, queryString } from '@/lib/site/search/address';
import { type Kind, KINDS } from '@/lib/site/search/kinds';

/** Offers only the kinds that have a result. */
export function KindFilter({
  asked: { q, kind },
  kinds,
}: {
  asked: Asked;
  kinds: Kind[];
}): ReactNode {
  if (!kind && kinds.length < 2) return null;
  return (
    <nav aria-label="Kinds of result" className="mb-2 flex flex-wrap gap-2">
      {[undefined, ...new Set(kind ? [...kinds, kind] : kinds)].map((each) => (
        <Link
          key={each ?? ''}
          href={routes.search + queryString({ q, kind: each })}
          aria-current={each === kind ? 'true' : undefined}
          className="flex min-h-11 min-w-11 items-center justify-center rounded-full border border-edge px-4 text-base hover:bg-tint aria-[current]:border-ink aria-[current]:bg-tint aria-[current]:font-semibold"
        >
          {each ? KINDS[each].many : 'All'}
        </Link>
      ))}
    </nav>
  );
}

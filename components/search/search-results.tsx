import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Empty } from '@/components/ui/states';
import type { Highlighted, SearchResult } from '@/lib/site/search/rank';

const marked = (pieces: Highlighted): ReactNode =>
  pieces.map((piece, index) =>
    index % 2 === 0 ? (
      piece
    ) : (
      <mark
        key={index}
        className="rounded-sm bg-gold/20 font-semibold text-ink"
      >
        {piece}
      </mark>
    ),
  );

export function SearchResults({
  query,
  results,
}: {
  query: string;
  results: SearchResult[];
}): ReactNode {
  if (results.length === 0) {
    return (
      <Empty>
        Nothing was found for “<bdi>{query}</bdi>”. Try fewer words, and write
        each in full.
      </Empty>
    );
  }
  return (
    <ol aria-label="Results" className="divide-y divide-line">
      {results.map(({ kind, href, title, excerpt }) => (
        <li key={href} className="py-4 wrap-anywhere">
          <p className="text-sm font-semibold tracking-[0.14em] text-gold uppercase">
            {kind}
          </p>
          <h2 dir="auto" className="my-2 text-xl">
            <Link href={href} className="link">
              {marked(title)}
            </Link>
          </h2>
          <p dir="auto">{marked(excerpt)}</p>
        </li>
      ))}
    </ol>
  );
}

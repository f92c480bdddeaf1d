import type { ComponentType, ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Empty } from '@/components/ui/states';
import { routes } from '@/lib/shared/routes';
import { type Asked, queryString } from '@/lib/site/search/address';
import { KINDS } from '@/lib/site/search/kinds';
import type { SearchPage } from '@/lib/site/search/schema';
import { KindFilter } from './kind-filter';
import { Marked } from './marked';

interface SearchResultsProps {
  asked: Asked;
  found: SearchPage;
  /** Only members' results have a time, so a visitor is spared its script. */
  Time?: ComponentType<{ at: number }>;
}

function Nothing({ q, kind, after }: Asked): ReactNode {
  if (after) return <Empty>There are no more results.</Empty>;
  return (
    <Empty>
      Nothing was found for “<bdi>{q}</bdi>”
      {kind ? ` in ${KINDS[kind].many}.` : '. Try fewer words, or other ones.'}
    </Empty>
  );
}

export function SearchResults({
  asked,
  found: { items, next, kinds, near, partial },
  Time,
}: SearchResultsProps): ReactNode {
  const pageAfter = (after?: string): string =>
    routes.search + queryString({ ...asked, after });
  return (
    <div className="flex flex-col gap-2">
      {partial && (
        <Notice>
          Events, authors and comments cannot be searched just now.
        </Notice>
      )}
      {near && (
        <p className="mb-2 wrap-anywhere text-muted">
          Nothing has “<bdi>{asked.q}</bdi>” as you spelt it. These come close.
        </p>
      )}
      <KindFilter asked={asked} kinds={kinds} />
      {items.length === 0 ? (
        <Nothing {...asked} />
      ) : (
        <ol aria-label="Results" className="divide-y divide-line">
          {items.map(
            ({ kind, url, title, excerpt, marks, detail, writtenAt }, at) => (
              <li key={at} className="py-4 wrap-anywhere">
                <p className="text-sm font-semibold tracking-[0.14em] text-gold uppercase">
                  {KINDS[kind].one}
                </p>
                <h2 dir="auto" className="my-2 text-xl">
                  <Link href={url} className="link">
                    <Marked text={title} at={marks.title} />
                  </Link>
                </h2>
                <p dir="auto">
                  <Marked text={excerpt} at={marks.excerpt} />
                </p>
                <p className="mt-1 text-base text-muted empty:hidden">
                  {writtenAt && Time ? <Time at={writtenAt} /> : detail}
                </p>
              </li>
            ),
          )}
        </ol>
      )}
      {(next || asked.after) && (
        <nav
          aria-label="More results"
          className="mt-4 flex flex-wrap justify-center gap-3"
        >
          {asked.after && (
            <ButtonLink look="secondary" href={pageAfter()}>
              First results
            </ButtonLink>
          )}
          {next && (
            <ButtonLink look="secondary" href={pageAfter(next)} rel="next">
              More results
            </ButtonLink>
          )}
        </nav>
      )}
    </div>
  );
}

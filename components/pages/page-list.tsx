'use client';

import { useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { News } from '@/components/ui/news';
import { Section } from '@/components/ui/page';
import { PagedItems } from '@/components/ui/paged-items';
import { Loaded } from '@/components/ui/states';
import { CONTENT_API, restore, useFreshApi } from '@/lib/features/pages/client';
import type {
  DeletedRow,
  DraftRow,
  PageList as Listing,
  PageRow,
} from '@/lib/features/pages/schema';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { routes } from '@/lib/shared/routes';
import { DraftCard } from './draft-card';

function Row({ page }: { page: PageRow }): ReactNode {
  return (
    <li>
      <Link
        href={routes.editPage(page.name)}
        className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 px-2 py-3 wrap-anywhere hover:bg-tint"
      >
        <span className="min-w-0">
          <bdi className="block font-semibold text-accent">{page.title}</bdi>{' '}
          <span className="text-base text-muted">{page.path}</span>
        </span>
        {page.hidden && <Badge>Hidden</Badge>}
        {page.awaitsFacts && <Badge>Not set up yet</Badge>}
        {page.originalChanged && <Badge>The original has changed</Badge>}
      </Link>
    </li>
  );
}

function Drafts(): ReactNode {
  const list = usePagedApi<DraftRow>(`${CONTENT_API}/drafts`);
  if (!list.error && !list.items?.length) return null;
  return (
    <Section title="Drafts">
      <PagedItems list={list} empty="There are no drafts.">
        {(drafts) =>
          drafts.map((draft) => (
            <DraftCard key={draft.id} draft={draft} onChange={list.refresh} />
          ))
        }
      </PagedItems>
    </Section>
  );
}

export function PageList(): ReactNode {
  const router = useRouter();
  const justDeleted = useSearchParams().get('deleted');
  const listing = useFreshApi<Listing>(`${CONTENT_API}/pages`);
  const [back, setBack] = useState<DeletedRow>();
  const stillHidden = listing.data?.pages.some(
    ({ name, hidden }) => name === back?.name && hidden,
  );
  const gone = listing.data?.deleted.find(({ name }) => name === justDeleted);

  async function bringBack(page: DeletedRow): Promise<void> {
    await restore(page.name, page.deletion, null);
    await listing.mutate();
    setBack(page);
    router.refresh();
  }

  return (
    <div className="flex flex-col gap-8">
      {gone && (
        <News
          tone="success"
          action={
            <ActionButton action={() => bringBack(gone)}>Undo</ActionButton>
          }
        >
          “{gone.title}” was deleted.
        </News>
      )}
      {back && (
        <News tone="success">
          “{back.title}” is back{stillHidden && ', and still hidden'}.
        </News>
      )}
      <ButtonRow>
        <ButtonLink href={routes.editPage('')}>New page</ButtonLink>
        <ButtonLink look="secondary" href={routes.menus}>
          Arrange the menus
        </ButtonLink>
      </ButtonRow>
      <Loaded from={listing}>
        {({ pages, deleted }) => (
          <div>
            <Drafts />
            <Section title="Choose a page to edit">
              <ul className="divide-y divide-line">
                {pages
                  .toSorted((one, other) => one.path.localeCompare(other.path))
                  .map((page) => (
                    <Row key={page.name} page={page} />
                  ))}
              </ul>
            </Section>
            {deleted.length > 0 && (
              <Section title="Deleted pages">
                {deleted.map((page) => (
                  <div
                    key={page.name}
                    className="flex flex-wrap items-center justify-between gap-3 wrap-anywhere"
                  >
                    <bdi>{page.title}</bdi>
                    <ActionButton
                      aria-label={`Bring back ${page.title}`}
                      action={() => bringBack(page)}
                    >
                      Bring back
                    </ActionButton>
                  </div>
                ))}
              </Section>
            )}
          </div>
        )}
      </Loaded>
    </div>
  );
}

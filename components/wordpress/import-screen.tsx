'use client';

import type { ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { Section } from '@/components/ui/page';
import { PagedItems } from '@/components/ui/paged-items';
import { RecordList } from '@/components/ui/record-card';
import { Loading } from '@/components/ui/states';
import { AUTHORS } from '@/lib/features/wordpress/client';
import type { AuthorRow } from '@/lib/features/wordpress/schema';
import { usePagedApi } from '@/lib/platform/http/use-api';
import { AuthorCard } from './author-card';

// It holds the readers of XML, HTML and ZIP, which no other screen of Administration should fetch ahead.
const Importer = lazyPart(() => import('./importer'));

export function ImportScreen(): ReactNode {
  const authors = usePagedApi<AuthorRow>(AUTHORS);
  return (
    <>
      <Importer
        fallback={<Loading />}
        known={authors.items ?? []}
        onChange={authors.refresh}
      />
      <Section title="Imported authors">
        <PagedItems list={authors} empty="Nothing has been imported yet.">
          {(items) => (
            <RecordList>
              {items.map((author) => (
                <AuthorCard
                  key={author.id}
                  author={author}
                  onChange={authors.refresh}
                />
              ))}
            </RecordList>
          )}
        </PagedItems>
      </Section>
    </>
  );
}

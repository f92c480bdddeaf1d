import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { pageTexts } from '@/components/search/page-texts';
import { SearchResults } from '@/components/search/search-results';
import { Page, PageHeading } from '@/components/ui/page';
import { QueryForm } from '@/components/ui/query-form';
import { readContent } from '@/lib/platform/content/read';
import { pageAt } from '@/lib/platform/content/content';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import { clip } from '@/lib/shared/text/fold';
import { search } from '@/lib/site/search/server';
import { pageMetadata } from '@/lib/site/seo/metadata';

interface Props {
  searchParams: Promise<{ q?: string | string[] }>;
}

async function queryOf({ searchParams }: Props): Promise<string> {
  const { q = '' } = await searchParams;
  return clip([q].flat().join(' ').trim(), LIMITS.search);
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const page = pageAt(await readContent(), routes.search);
  const query = await queryOf(props);
  return query
    ? {
        ...(await pageMetadata({ ...page, title: `Search: ${query}` })),
        robots: { index: false },
      }
    : pageMetadata(page);
}

export default async function SearchPage(props: Props): Promise<ReactNode> {
  const page = pageAt(await readContent(), routes.search);
  const query = await queryOf(props);
  return (
    <Page width="text">
      <PageHeading title={page.title} lead={page.description} />
      <QueryForm
        action={page.path}
        label="Words to find"
        button="Search"
        type="search"
        name="q"
        defaultValue={query}
        maxLength={LIMITS.search}
      />
      {query && (
        <SearchResults
          query={query}
          results={await search(query, await pageTexts())}
        />
      )}
    </Page>
  );
}

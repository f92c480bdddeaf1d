import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ForReader } from '@/components/search/for-reader';
import { pageTexts } from '@/components/search/page-texts';
import { SearchBox } from '@/components/search/search-box';
import { SearchResults } from '@/components/search/search-results';
import { Page, PageHeading } from '@/components/ui/page';
import { QueryForm } from '@/components/ui/query-form';
import { Loading } from '@/components/ui/states';
import { readContent } from '@/lib/platform/content/read';
import { pageAt } from '@/lib/platform/content/content';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import { clip } from '@/lib/shared/text/fold';
import { type Asked, queryString } from '@/lib/site/search/address';
import { searchSchema } from '@/lib/site/search/schema';
import { search } from '@/lib/site/search/server';
import { pageMetadata } from '@/lib/site/seo/metadata';

interface Props {
  searchParams: Promise<Record<string, string | string[] | undefined>>;
}

/** A kind or a page that makes no sense is passed over. */
async function askedIn({ searchParams }: Props): Promise<Asked> {
  const { q = '', kind, after } = await searchParams;
  return {
    q: clip([q].flat().join(' ').trim(), LIMITS.search),
    kind: searchSchema.shape.kind.safeParse(kind).data,
    after: searchSchema.shape.after.safeParse(after).data,
  };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const page = pageAt(await readContent(), routes.search);
  const { q } = await askedIn(props);
  return q
    ? {
        ...(await pageMetadata({ ...page, title: `Search: ${q}` })),
        robots: { index: false },
      }
    : pageMetadata(page);
}

export default async function SearchPage(props: Props): Promise<ReactNode> {
  const page = pageAt(await readContent(), routes.search);
  const asked = await askedIn(props);
  return (
    <Page width="text">
      <PageHeading title={page.title} lead={page.description} />
      <SearchBox key={queryString(asked)}>
        <QueryForm
          action={page.path}
          label="Words to find"
          button="Search"
          type="search"
          name="q"
          autoComplete="off"
          defaultValue={asked.q}
          maxLength={LIMITS.search}
        />
      </SearchBox>
      {asked.q && (
        <ForReader asked={asked} loading={<Loading />}>
          <SearchResults
            asked={asked}
            found={await search(asked.q, await pageTexts(), asked)}
          />
        </ForReader>
      )}
    </Page>
  );
}

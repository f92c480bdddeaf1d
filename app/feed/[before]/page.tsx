import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache, type ReactNode } from 'react';
import { FollowLinks } from '@/components/blog/follow-links';
import { PostFeed } from '@/components/blog/post-feed';
import { WriteLink } from '@/components/blog/write-link';
import { Page, PageHeading } from '@/components/ui/page';
import type { FeedPage } from '@/lib/features/blog/card';
import { hasPodcast } from '@/lib/features/blog/podcast';
import { feedPage } from '@/lib/features/blog/published';
import { optionalPart } from '@/lib/platform/cache/optional-part';
import { readContent } from '@/lib/platform/content/read';
import { pageAt } from '@/lib/platform/content/content';
import { routes } from '@/lib/shared/routes';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import { olderPageMetadata, pageMetadata } from '@/lib/site/seo/metadata';

// /blogs is rewritten here: a dynamic segment lets the page be cached with no data in the build.
export const revalidate = 30;
export const generateStaticParams = (): [] => [];

interface Props {
  params: Promise<{ before: string }>;
}

const load = cache(
  async (segment: string): Promise<{ before?: string; feed: FeedPage }> => {
    if (segment === 'newest') return { feed: await feedPage() };
    if (!SORT_KEY_PATTERN.test(segment)) notFound();
    return { before: segment, feed: await feedPage(segment) };
  },
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const page = pageAt(await readContent(), routes.blogs);
  const { before } = await load((await params).before);
  return before
    ? olderPageMetadata(page, before, routes.blogsBefore(before))
    : pageMetadata(page);
}

export default async function BlogsPage({ params }: Props): Promise<ReactNode> {
  const page = pageAt(await readContent(), routes.blogs);
  const [{ before, feed }, podcast] = await Promise.all([
    load((await params).before),
    optionalPart(hasPodcast),
  ]);
  return (
    <Page>
      <PageHeading title={page.title} lead={page.description}>
        <WriteLink />
      </PageHeading>
      <PostFeed key={feed.version} drawn={feed} before={before} />
      <FollowLinks feed={routes.rss} podcast={podcast ?? false} />
    </Page>
  );
}

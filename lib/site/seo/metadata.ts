import type { Metadata } from 'next';
import { readContent } from '@/lib/platform/content/read';
import { pageAt } from '@/lib/platform/content/content';
import { versioned } from '@/lib/platform/content/versioned';
import { routes } from '@/lib/shared/routes';
import { timeOfSortKey } from '@/lib/shared/time/sort-key';

interface PageFacts {
  title: string;
  description: string;
  path: string;
  /** The title that other sites show beside a link, where it differs. */
  sharedTitle?: string;
  /** By default a card that bears the title. */
  image?: string;
  type?: 'website' | 'article';
  /** The RSS feed that a reader finds on the page. */
  feed?: string;
}

export async function pageMetadata({
  title,
  sharedTitle = title,
  description,
  path,
  image = routes.shareImage(path),
  type = 'website',
  feed = routes.rss,
}: PageFacts): Promise<Metadata> {
  const content = await readContent();
  return {
    title: path === '/' ? { absolute: title } : title,
    description,
    alternates: {
      canonical: path,
      types: { 'application/rss+xml': feed },
    },
    openGraph: {
      type,
      title: sharedTitle,
      description,
      url: path,
      siteName: content.community.name,
      images: image.startsWith(routes.shareImage('/'))
        ? versioned(content, image)
        : image,
    },
    twitter: { card: 'summary_large_image' },
  };
}

/** For a page that the site fills itself, under the title that `content/pages.ts` or an edit gives it. */
export async function listedMetadata(path: string): Promise<Metadata> {
  return pageMetadata(pageAt(await readContent(), path));
}

/** For the later pages of a list, which begin before a sort key. */
export function olderPageMetadata(
  first: PageFacts,
  before: string,
  path: string,
): Promise<Metadata> {
  const moment = new Date(timeOfSortKey(before))
    .toISOString()
    .slice(0, 19)
    .replace('T', ' ');
  return pageMetadata({
    title: `${first.title}: posts before ${moment} UTC`,
    description: `Posts from before ${moment} UTC. ${first.description}`,
    image: routes.shareImage(first.path),
    feed: first.feed,
    path,
  });
}

/** For screens that are empty until someone signs in. */
export function privateMetadata(title: string, path?: string): Metadata {
  return { title, alternates: { canonical: path }, robots: { index: false } };
}

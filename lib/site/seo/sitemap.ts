import 'server-only';
import { postSlugs } from '@/lib/features/blog/records';
import { currentEvents } from '@/lib/features/events/published';
import { profiles } from '@/lib/features/profiles/records';
import { pagesOfNodes, readValue } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { absolute, settings } from '@/lib/platform/config/server';
import { readContent } from '@/lib/platform/content/read';
import { hasProse } from '@/lib/platform/content/pages';
import { readMembers } from '@/lib/platform/identity/server';
import { routes } from '@/lib/shared/routes';
import { escapeMarkup } from '@/lib/shared/text/markup';
import { libraryEntries } from '@/lib/site/library/published';

const MOST_ADDRESSES = 50_000;

export interface SitemapEntry {
  path: string;
  /** Left out where the true date is not known. */
  modified?: string;
}

/** Format 1 could leave a post a second address. Only the one that the post names is listed. */
async function withoutStrays<Entry extends { id: string; post: string }>(
  entries: Entry[],
): Promise<Entry[]> {
  const counts = new Map<string, number>();
  for (const { post } of entries) counts.set(post, (counts.get(post) ?? 0) + 1);
  const named = new Map<string, unknown>();
  for (const [post, count] of counts)
    if (count > 1) named.set(post, await readValue(`blogPosts/${post}/slug`));
  return entries.filter(
    ({ id, post }) => !named.has(post) || named.get(post) === id,
  );
}

/** Posts, their topics, and the profiles of their authors. Listing every profile would publish the church's roll. */
async function blogEntries(): Promise<SitemapEntry[]> {
  const slugs = [];
  for await (const page of pagesOfNodes('postSlugs', 5000)) {
    slugs.push(...parseChildren(postSlugs.schema, 'postSlugs', page));
    if (slugs.length >= MOST_ADDRESSES) break;
  }
  const members = await readMembers(slugs.map(({ authorId = '' }) => authorId));
  // An address with no author yet has been claimed for a post that was not written.
  const posts = (await withoutStrays(slugs)).filter(
    ({ authorId }) =>
      authorId !== undefined &&
      (members.get(authorId)?.status ?? 'active') === 'active',
  );
  const authors = new Set(posts.flatMap(({ authorId }) => authorId || []));
  const topics = new Set(posts.flatMap((post) => post.topics ?? []));
  const found = await profiles.readMany([...authors]);
  return [
    ...found
      .filter(({ hidden, handle }) => handle && !hidden)
      .map(({ handle }) => ({ path: routes.profile(handle) })),
    ...posts.map(({ id, modified }) => ({ path: routes.post(id), modified })),
    ...[...topics].map((key) => ({ path: routes.topic(key) })),
  ];
}

function toXml({ path, modified }: SitemapEntry): string {
  const date = modified ? `<lastmod>${escapeMarkup(modified)}</lastmod>` : '';
  return `<url><loc>${escapeMarkup(absolute(path))}</loc>${date}</url>`;
}

export function sitemap(): Promise<string> {
  return withLastGood('sitemap', async () => {
    const { pages, parishes } = await readContent();
    const entries = [
      ...pages.map((page) => ({
        path: page.path,
        modified: hasProse(page) ? page.updated : undefined,
      })),
      ...(settings().mail ? [{ path: routes.follow }] : []),
      ...parishes
        .filter(({ sample }) => !sample)
        .map(({ id }) => ({ path: routes.parish(id) })),
      ...(await currentEvents()).map(({ id, updatedAt }) => ({
        path: routes.event(id),
        modified: updatedAt ? new Date(updatedAt).toISOString() : undefined,
      })),
      ...(await blogEntries()),
      ...(await libraryEntries()),
    ];
    return `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.slice(0, MOST_ADDRESSES).map(toXml).join('\n')}
</urlset>`;
  });
}

import 'server-only';
import { blogPosts } from '@/lib/features/blog/records';
import { excerptOf } from '@/lib/features/blog/text';
import { isListed } from '@/lib/platform/identity/server';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { routes } from '@/lib/shared/routes';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { announcements } from './records';
import type { Announcement, Shown } from './schema';

const LATEST = 5;

/** Null once it has been removed, or its post is no longer public. */
export async function shownOf(
  announcement: Announcement | null,
): Promise<Shown | null> {
  if (!announcement || announcement.removed) return null;
  const { id, to, at, post: postId } = announcement;
  const post = postId ? await blogPosts.read(postId) : null;
  if (postId && !(post?.slug && (await isListed(post.authorId)))) return null;
  const { title, content, markdown } = post ?? announcement;
  const href = post ? routes.post(post.slug) : routes.announcement(id);
  const excerpt = post ? excerptOf(post) : announcement.excerpt;
  return { id, to, at, title, content, markdown, excerpt, href };
}

/** For a member. */
export const readAnnouncement = async (id: string): Promise<Shown | null> =>
  shownOf(await announcements.read(id));

/** An emailed post has a page of its own. */
export const publicAnnouncement = (id: string): Promise<Shown | null> =>
  withLastGood(`announcement/${id}`, async () => {
    const found = await announcements.read(id);
    return found?.to === 'everyone' && !found.post ? shownOf(found) : null;
  });

type Latest = Pick<Shown, 'id' | 'title' | 'at' | 'excerpt' | 'href'>;

/** For members, newest first. Emailed posts are left out. */
export async function latestAnnouncements(since = 0): Promise<Latest[]> {
  const found = await announcements.query({
    orderBy: 'newsKey',
    startAt: { value: sortKeyOf(since, '') },
    endAt: { value: '~' },
    last: LATEST,
  });
  return found.reverse().map(({ id, title, at, excerpt }) => ({
    id,
    title,
    at,
    excerpt,
    href: routes.announcement(id),
  }));
}

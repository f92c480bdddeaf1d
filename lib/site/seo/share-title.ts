import 'server-only';
import { publicAnnouncement } from '@/lib/features/announcements/reading';
import { publishedPost, topicPage } from '@/lib/features/blog/published';
import { publicEvent } from '@/lib/features/events/published';
import { publicProfile } from '@/lib/features/profiles/server';
import { readContent } from '@/lib/platform/content/read';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { FOR_MEMBERS, publicOpening } from '@/lib/site/library/published';

/** The title of a public page. It is looked up, so nobody can put other words on the church's card. */
export async function shareTitle(path: string): Promise<string | undefined> {
  const { community, pages, parishes } = await readContent();
  if (path === routes.home) return community.name;
  if (path === routes.library) return 'Library';
  if (path === routes.follow) return 'Follow by email';
  const [, section, name = ''] = /^(.*)\/([^/]+)$/.exec(path) ?? [];
  if (section === '/posts')
    return (await publishedPost(decodeSegment(name)))?.title;
  if (section === '/topics')
    return (await topicPage(decodeSegment(name)))?.topic.name;
  if (section === '/users')
    return (await publicProfile(decodeSegment(name)))?.displayName;
  if (section === routes.events) return (await publicEvent(name))?.title;
  if (section === '/announcements')
    return (await publicAnnouncement(name))?.title;
  if (section === routes.library) {
    const opening = await publicOpening(name);
    return opening && opening !== FOR_MEMBERS ? opening.text.title : undefined;
  }
  if (section === routes.parishes)
    return parishes.find(({ id }) => id === name)?.name;
  return pages.find((page) => page.path === path)?.title;
}

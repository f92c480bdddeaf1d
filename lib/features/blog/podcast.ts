import 'server-only';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { absolute } from '@/lib/platform/config/server';
import { readContent } from '@/lib/platform/content/read';
import type { Content } from '@/lib/platform/content/content';
import { versioned } from '@/lib/platform/content/versioned';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import {
  description,
  element,
  emptyElement,
  enclosure,
  feedXml,
  parent,
  pubDate,
} from './feed-xml';
import { postsBeside, RECORDED } from './listing';
import type { Post } from './post';
import { excerptOf } from './text';

/** With the spare reads, enough to see past twenty hidden episodes without reading many posts whole. */
const GLANCE = 5;

function episode(post: Post): string {
  const link = absolute(routes.post(post.slug));
  return parent('item', [
    element('title', post.title),
    element('link', link),
    // Not its address: if the site moved, every app would download every episode again.
    element('guid', post.id, { isPermaLink: 'false' }),
    pubDate(post),
    description(`${excerptOf(post)}\n\n${link}`),
    enclosure(post),
    element('itunes:duration', String(post.recording?.seconds)),
    element('itunes:author', post.authorName),
    element('itunes:explicit', 'false'),
  ]);
}

function showFacts(content: Content): string[] {
  const { name, email, emailIsSample } = content.community;
  const owner = [element('itunes:name', name), element('itunes:email', email)];
  return [
    element('itunes:author', name),
    // Some directories write to this address to confirm who owns the feed.
    ...(emailIsSample ? [] : [parent('itunes:owner', owner)]),
    emptyElement('itunes:image', {
      href: absolute(versioned(content, routes.podcastArtwork)),
    }),
    parent(
      'itunes:category',
      [emptyElement('itunes:category', { text: 'Christianity' })],
      { text: 'Religion & Spirituality' },
    ),
    element('itunes:explicit', 'false'),
    element('itunes:type', 'episodic'),
  ];
}

export function podcast(): Promise<string> {
  return withLastGood('podcast', async () => {
    const { found } = await postsBeside(RECORDED, LIMITS.podcastEpisodes);
    const content = await readContent();
    const { community } = content;
    const channel = {
      title: community.name,
      about: community.description,
      page: routes.blogs,
      path: routes.podcast,
    };
    return feedXml(channel, [
      ...showFacts(content),
      ...found.slice(0, LIMITS.podcastEpisodes).map(episode),
    ]);
  });
}

export function hasPodcast(): Promise<boolean> {
  return withLastGood(
    'has-podcast',
    async () => (await postsBeside(RECORDED, GLANCE)).found.length > 0,
  );
}

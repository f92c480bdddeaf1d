import 'server-only';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { absolute } from '@/lib/platform/config/server';
import { readContent } from '@/lib/platform/content/read';
import { pageAt } from '@/lib/platform/content/content';
import { readFinder } from '@/lib/platform/library/shelf';
import { proseHtml } from '@/lib/platform/prose/html';
import type { Finder } from '@/lib/shared/citations/find';
import { routes } from '@/lib/shared/routes';
import { excerpt } from '@/lib/shared/text/excerpt';
import { escapeMarkup } from '@/lib/shared/text/markup';
import {
  description,
  element,
  enclosure,
  feedXml,
  parent,
  pubDate,
} from './feed-xml';
import { EVERY_POST, newestPosts, onTopic } from './listing';
import type { Post } from './post';
import { topicAmong } from './published';
import { plainText } from './text';
import { topicKey } from './topics';

function wholeHtml(
  { content, markdown, picture, alt }: Post,
  find: Finder,
): string {
  const image = picture
    ? `<p><img src="${escapeMarkup(absolute(picture.url))}" alt="${escapeMarkup(alt)}"></p>`
    : '';
  return (
    image +
    proseHtml(
      { content, markdown, find },
      new URL(absolute(routes.home)).origin,
    )
  );
}

function item(post: Post, find: Finder): string {
  const link = absolute(routes.post(post.slug));
  return parent('item', [
    element('title', post.title),
    element('link', link),
    element('guid', link),
    element('dc:creator', post.authorName),
    pubDate(post),
    description(excerpt(plainText(post), 1000)),
    ...post.topics.map((name) => element('category', name)),
    enclosure(post),
    element('content:encoded', wholeHtml(post, find)),
  ]);
}

async function itemsOf(posts: Post[]): Promise<string[]> {
  const find = await readFinder();
  return posts.map((post) => item(post, find));
}

export function rss(): Promise<string> {
  return withLastGood('rss', async () => {
    const [content, { items }] = await Promise.all([
      readContent(),
      newestPosts(EVERY_POST),
    ]);
    const channel = {
      title: content.community.name,
      about: pageAt(content, routes.blogs).description,
      page: routes.blogs,
      path: routes.rss,
    };
    return feedXml(channel, await itemsOf(items));
  });
}

/** Null when the topic has no visible post. */
export async function topicRss(typed: string): Promise<string | null> {
  const key = topicKey(typed);
  if (!key) return null;
  return withLastGood(`rss/${key}`, async () => {
    const { items } = await newestPosts(onTopic(key));
    const topic = topicAmong(items, key);
    if (!topic) return null;
    const { community } = await readContent();
    const channel = {
      title: `${topic.name} · ${community.name}`,
      about: `Posts on the topic “${topic.name}”.`,
      page: routes.topic(key),
      path: routes.topicFeed(key),
    };
    return feedXml(channel, await itemsOf(items));
  });
}

import 'server-only';
import { profiles } from '@/lib/features/profiles/records';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { feedVersion } from '@/lib/platform/records/records';
import type { Paged } from '@/lib/shared/paging';
import { excerpt } from '@/lib/shared/text/excerpt';
import type { CardPage, FeedPage, PostCard, PostView, Topic } from './card';
import {
  byAuthor,
  EVERY_POST,
  onTopic,
  pageOfPosts,
  visibleOf,
} from './listing';
import { modifiedOn, type Post } from './post';
import { blogPosts, postSlugs } from './records';
import { slugKey } from './slug';
import { excerptOf } from './text';
import { topicKey } from './topics';
import { versionMark } from './version-mark';

/** About what four lines of a card hold. */
const CARD_EXCERPT = 160;

function cardOf(post: Post): PostCard {
  const { slug, title, authorName, date, picture, alt, recording } = post;
  return {
    slug,
    title,
    authorName,
    date,
    picture,
    alt,
    recording,
    excerpt: excerptOf(post),
  };
}

function briefCardOf(post: Post): PostCard {
  const card = cardOf(post);
  const lines = card.excerpt.trim().replace(/\s*\n\s*/g, '\n');
  return { ...card, excerpt: excerpt(lines, CARD_EXCERPT) };
}

const topicsOf = ({ topics }: Post): Topic[] =>
  topics.map((name) => ({ key: topicKey(name), name }));

/** A topic as the newest of these posts spells it. No other record's name is shown, since that may be a hidden post's. */
export const topicAmong = (posts: Post[], key: string): Topic | undefined =>
  posts.flatMap(topicsOf).find((topic) => topic.key === key);

export function feedPage(before?: string): Promise<FeedPage> {
  return withLastGood(`feed/${before}`, async () => {
    // Read first, so that a page is never marked as newer than it is.
    const version = versionMark(await feedVersion.read());
    const { items, next, previous } = await pageOfPosts(EVERY_POST, before);
    return { cards: items.map(briefCardOf), next, previous, version };
  });
}

export type AuthorPage = Paged<PostCard> & Pick<CardPage, 'previous'>;

export function authorPage(
  author: string,
  before?: string,
): Promise<AuthorPage> {
  return withLastGood(`author/${author}/${before}`, async () => {
    const { items, ...keys } = await pageOfPosts(byAuthor(author), before);
    return { items: items.map(cardOf), ...keys };
  });
}

export type TopicPage = CardPage & { topic: Topic };

/** Null when it would show no post. The topic may be given by any spelling of its name. */
export async function topicPage(
  typed: string,
  before?: string,
): Promise<TopicPage | null> {
  const key = topicKey(typed);
  if (!key) return null;
  return withLastGood(`topic/${key}/${before}`, async () => {
    const { items, ...keys } = await pageOfPosts(onTopic(key), before);
    const topic = topicAmong(items, key);
    return topic ? { topic, cards: items.map(briefCardOf), ...keys } : null;
  });
}

export async function publishedPost(
  typedSlug: string,
): Promise<PostView | null> {
  const slug = slugKey(typedSlug);
  if (!slug) return null;
  return withLastGood(`post/${slug}`, async () => {
    const entry = await postSlugs.read(slug);
    const stored = entry && (await blogPosts.read(entry.post));
    const [post] = stored ? await visibleOf([stored]) : [];
    if (!post) return null;
    const profile = post.authorId ? await profiles.read(post.authorId) : null;
    return {
      ...cardOf(post),
      id: post.id,
      authorId: post.authorId,
      content: post.content,
      markdown: post.markdown,
      authorHandle: (!profile?.hidden && profile?.handle) || null,
      modified: modifiedOn(post),
      topics: topicsOf(post),
    };
  });
}

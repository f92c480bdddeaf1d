import 'server-only';
import { profiles } from '@/lib/features/profiles/records';
import { queryNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { readMembers } from '@/lib/platform/identity/server';
import { feedVersion } from '@/lib/platform/records/records';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { excerpt } from '@/lib/shared/text/excerpt';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import {
  cardOf,
  type FeedPage,
  isComplete,
  modifiedOn,
  plainText,
  type Post,
  type PostCard,
  postSchema,
  type PostView,
} from './post';
import { blogPosts, postSlugs } from './records';
import { slugKey } from './slug';
import { versionMark } from './version-mark';

/** A run of hidden posts is stepped over, but only so far for one page. */
const READS_A_PAGE = 5;
const EXCERPT_LENGTH = 400;

/** The posts that the public may see, each under its author's present name. */
export async function visibleOf(posts: Post[]): Promise<Post[]> {
  const members = await readMembers(posts.map(({ authorId }) => authorId));
  return posts.flatMap((post) => {
    const author = members.get(post.authorId);
    if (
      !post.slug ||
      !isComplete(post) ||
      (author && author.status !== 'active')
    )
      return [];
    return { ...post, authorName: author?.displayName ?? post.authorName };
  });
}

/** Newest first: everyone's posts, or one author's. */
export async function newestPosts({
  before,
  author,
}: {
  before?: string;
  author?: string;
}): Promise<Paged<Post>> {
  const size = LIMITS.postPage;
  const [orderBy, prefix] = author
    ? ['authorKey', `${author}/`]
    : ['sortKey', ''];
  const found: Post[] = [];
  // Keys begin with a digit, and a colon sorts just after those.
  let end: string | null = prefix + (before ?? ':');

  for (
    let read = 0;
    end && read < READS_A_PAGE && found.length <= size;
    read++
  ) {
    const children = await queryNodes('blogPosts', {
      orderBy,
      startAt: { value: prefix },
      endBefore: { value: end },
      last: size + 1,
    });
    // Any post may end a page, and its key is then the next page's address.
    const posts = parseChildren(postSchema, 'blogPosts', children).filter(
      ({ sortKey }) => SORT_KEY_PATTERN.test(sortKey),
    );
    found.push(...(await visibleOf(posts.reverse())));
    const oldest = children[0]?.value as Record<string, string> | undefined;
    end = children.length > size ? (oldest?.[orderBy] ?? null) : null;
  }
  const next =
    found.length > size ? found[size - 1]?.sortKey : end?.slice(prefix.length);
  return { items: found.slice(0, size), next: next ?? null };
}

export function feedPage(before?: string): Promise<FeedPage> {
  return withLastGood(`feed/${before}`, async () => {
    // Read first, so that a page is never marked as newer than it is.
    const version = versionMark(await feedVersion.read());
    const { items, next } = await newestPosts({ before });
    return { cards: items.map(cardOf), next, version };
  });
}

export type PostExcerpt = PostCard & { excerpt: string };

export function authorPage(
  author: string,
  before?: string,
): Promise<Paged<PostExcerpt>> {
  return withLastGood(`author/${author}/${before}`, async () => {
    const { items, next } = await newestPosts({ author, before });
    return {
      items: items.map((post) => ({
        ...cardOf(post),
        excerpt: excerpt(plainText(post), EXCERPT_LENGTH),
      })),
      next,
    };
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
      content: post.content,
      markdown: post.markdown,
      authorHandle: (!profile?.hidden && profile?.handle) || null,
      modified: modifiedOn(post),
    };
  });
}

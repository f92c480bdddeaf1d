import 'server-only';
import { profiles } from '@/lib/features/profiles/records';
import type { Bound, Child } from '@/lib/firebase/node-query';
import { queryNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { readMembers } from '@/lib/platform/identity/server';
import { feedVersion } from '@/lib/platform/records/records';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import {
  cardOf,
  type FeedPage,
  isComplete,
  modifiedOn,
  pageOf,
  type Post,
  type PostCard,
  postSchema,
  type PostView,
} from './post';
import { blogPosts, postSlugs } from './records';
import { slugKey } from './slug';
import { excerptOf } from './text';
import { versionMark } from './version-mark';

/** A run of hidden posts is stepped over, but only so far for one page. */
const READS_A_PAGE = 5;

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

interface Listing {
  before?: string;
  author?: string;
}

/** Enough visible posts to fill a page and see past it, nearest first, and the key at which reading stopped short. */
async function postsBeside(
  { before, author }: Listing,
  side: 'older' | 'newer',
): Promise<{ found: Post[]; stop: string | null }> {
  const count = LIMITS.postPage + 1;
  const [orderBy, prefix] = author
    ? ['authorKey', `${author}/`]
    : ['sortKey', ''];
  // Keys begin with a digit, and a colon sorts just after those.
  const [lowest, highest] = [{ value: prefix }, { value: `${prefix}:` }];
  const found: Post[] = [];
  let edge: string | null = prefix + (before ?? ':');

  for (
    let read = 0;
    edge && read < READS_A_PAGE && found.length < count;
    read++
  ) {
    const from: Bound = { value: edge };
    const children: Child[] = await queryNodes(
      'blogPosts',
      side === 'older'
        ? { orderBy, startAt: lowest, endBefore: from, last: count }
        : {
            orderBy,
            [read === 0 ? 'startAt' : 'startAfter']: from,
            endBefore: highest,
            first: count,
          },
    );
    if (side === 'older') children.reverse();
    // Any post may end a page, and its key is then the next page's address.
    const posts = parseChildren(postSchema, 'blogPosts', children).filter(
      ({ sortKey }) => SORT_KEY_PATTERN.test(sortKey),
    );
    found.push(...(await visibleOf(posts)));
    const last = children[count - 1]?.value as
      Record<string, string> | undefined;
    edge = last?.[orderBy] ?? null;
  }
  return { found, stop: edge?.slice(prefix.length) ?? null };
}

/** Newest first: everyone's posts, or one author's. */
export async function newestPosts(listing: Listing): Promise<Paged<Post>> {
  const { found, stop } = await postsBeside(listing, 'older');
  const { items, next } = pageOf(found);
  return { items, next: next ?? stop };
}

/** A page, with the key of the one that ends where it begins. */
async function pageOfPosts(
  listing: Listing,
): Promise<Paged<Post> & Pick<FeedPage, 'previous'>> {
  const [page, newer] = await Promise.all([
    newestPosts(listing),
    listing.before ? postsBeside(listing, 'newer') : null,
  ]);
  const previous = newer?.found[LIMITS.postPage]?.sortKey ?? newer?.stop;
  return { ...page, previous: previous ?? null };
}

export function feedPage(before?: string): Promise<FeedPage> {
  return withLastGood(`feed/${before}`, async () => {
    // Read first, so that a page is never marked as newer than it is.
    const version = versionMark(await feedVersion.read());
    const { items, next, previous } = await pageOfPosts({ before });
    return { cards: items.map(cardOf), next, previous, version };
  });
}

export type AuthorPage = Paged<PostCard & { excerpt: string }> &
  Pick<FeedPage, 'previous'>;

export function authorPage(
  author: string,
  before?: string,
): Promise<AuthorPage> {
  return withLastGood(`author/${author}/${before}`, async () => {
    const { items, next, previous } = await pageOfPosts({ author, before });
    return {
      items: items.map((post) => ({
        ...cardOf(post),
        excerpt: excerptOf(post),
      })),
      next,
      previous,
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
      authorId: post.authorId,
      content: post.content,
      markdown: post.markdown,
      authorHandle: (!profile?.hidden && profile?.handle) || null,
      modified: modifiedOn(post),
    };
  });
}

import 'server-only';
import type { Bound, Child } from '@/lib/firebase/node-query';
import { queryNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { readMembers } from '@/lib/platform/identity/server';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import { isComplete, pageOf, type Post, postSchema } from './post';
import { blogPosts, recordedPosts, topicPosts } from './records';
import { topicKey } from './topics';

/** A run of hidden posts is stepped over, but only so far for one list. */
const SPARE_READS = 4;
const MOST_A_READ = 50;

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

/** An order of posts: the children of a node whose `orderBy` is `prefix` and then a sort key. */
export interface Shelf {
  node: string;
  orderBy: string;
  prefix: string;
  /** For a node that only points to posts: whether the post still belongs. */
  holds?: (post: Post) => boolean;
}

export const EVERY_POST: Shelf = {
  node: blogPosts.name,
  orderBy: 'sortKey',
  prefix: '',
};

export const RECORDED: Shelf = {
  node: recordedPosts.name,
  orderBy: '.key',
  prefix: '',
  holds: ({ recording }) => recording !== null,
};

export const byAuthor = (uid: string): Shelf => ({
  node: blogPosts.name,
  orderBy: 'authorKey',
  prefix: `${uid}/`,
});

export const onTopic = (key: string): Shelf => ({
  node: topicPosts.name,
  orderBy: '.key',
  prefix: `${key}:`,
  holds: ({ topics }) => topics.some((name) => topicKey(name) === key),
});

async function postsIn(
  { holds, prefix }: Shelf,
  children: Child[],
): Promise<Post[]> {
  if (!holds) return parseChildren(postSchema, blogPosts.name, children);
  const posts = await Promise.all(
    children.map(async ({ key, value }) => {
      const post = await blogPosts.read(String(Object(value).post));
      return post && holds(post) && prefix + post.sortKey === key ? post : [];
    }),
  );
  return posts.flat();
}

/** At least `wanted` visible posts if there are so many, nearest first, and the key at which reading stopped short. */
export async function postsBeside(
  shelf: Shelf,
  wanted: number,
  before?: string,
  side: 'older' | 'newer' = 'older',
): Promise<{ found: Post[]; stop: string | null }> {
  const { node, orderBy, prefix } = shelf;
  const count = Math.min(wanted, MOST_A_READ);
  const reads = Math.ceil(wanted / count) + SPARE_READS;
  // Keys begin with a digit, and a colon sorts just after those.
  const [lowest, highest] = [{ value: `${prefix}0-` }, { value: `${prefix}:` }];
  const found: Post[] = [];
  let edge: string | null = prefix + (before ?? ':');

  for (let read = 0; edge && read < reads && found.length < wanted; read++) {
    const from: Bound = { value: edge };
    const children: Child[] = await queryNodes(
      node,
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
    const posts = (await postsIn(shelf, children)).filter(({ sortKey }) =>
      SORT_KEY_PATTERN.test(sortKey),
    );
    found.push(...(await visibleOf(posts)));
    const last = children[count - 1];
    edge =
      (orderBy === '.key' ? last?.key : Object(last?.value)[orderBy]) ?? null;
  }
  return { found, stop: edge?.slice(prefix.length) ?? null };
}

/** A page of a shelf, newest first. */
export async function newestPosts(
  shelf: Shelf,
  before?: string,
): Promise<Paged<Post>> {
  const { found, stop } = await postsBeside(shelf, LIMITS.postPage + 1, before);
  const { items, next } = pageOf(found);
  return { items, next: next ?? stop };
}

/** The same, with the key of the page that ends where it begins. */
export async function pageOfPosts(
  shelf: Shelf,
  before?: string,
): Promise<Paged<Post> & { previous: string | null }> {
  const [page, newer] = await Promise.all([
    newestPosts(shelf, before),
    before ? postsBeside(shelf, LIMITS.postPage + 1, before, 'newer') : null,
  ]);
  const previous = newer?.found[LIMITS.postPage]?.sortKey ?? newer?.stop;
  return { ...page, previous: previous ?? null };
}

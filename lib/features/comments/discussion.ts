import 'server-only';
import { randomUUID } from 'node:crypto';
import { visibleOf } from '@/lib/features/blog/listing';
import type { Post } from '@/lib/features/blog/post';
import { blogPosts } from '@/lib/features/blog/records';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { AppError, found } from '@/lib/shared/errors';
import { discussionId } from './keys';
import { changeTurns, discussions } from './records';
import type { Comment, DiscussionView } from './schema';

export type ShownPost = Post & { discussion: string };

/** Null while it is a draft, or its author is suspended. Its comments then show nowhere. */
export async function shownPost(id: string): Promise<ShownPost | null> {
  const stored = await blogPosts.read(id);
  const [post] = stored ? await visibleOf([stored]) : [];
  return post ? { ...post, discussion: discussionId(id, post.slug) } : null;
}

export async function postOf(comment: Comment): Promise<ShownPost | null> {
  const post = await shownPost(comment.post);
  return post?.discussion === comment.discussion ? post : null;
}

export const requirePost = async (id: string): Promise<ShownPost> =>
  found(await shownPost(id), 'That post is no longer here.');

const mayClose = ({ uid, role }: Actor, post: Post): boolean =>
  uid === post.authorId || role === 'admin';

const isClosed = async (discussion: string): Promise<boolean> =>
  Boolean((await discussions.read(discussion))?.closed);

export async function requireOpen(discussion: string): Promise<void> {
  if (await isClosed(discussion))
    throw new AppError('conflict', 'Comments on this post have been closed.');
}

export async function discussionOf(
  actor: Actor,
  id: string,
): Promise<DiscussionView> {
  const post = await requirePost(id);
  return {
    closed: await isClosed(post.discussion),
    mayClose: mayClose(actor, post),
  };
}

export const entryOf = ({
  id,
  discussion,
}: ShownPost): { post: string; sortKey: string } => ({
  post: id,
  sortKey: discussion,
});

export async function setClosed(
  actor: Actor,
  id: string,
  closed: boolean,
): Promise<void> {
  const post = await requirePost(id);
  if (!mayClose(actor, post))
    throw new AppError(
      'forbidden',
      'Only its author or an administrator can close or reopen a post’s comments.',
    );
  if (closed === (await isClosed(post.discussion))) return;
  await changeTurns.require(actor.uid, randomUUID());
  const deed = `${closed ? 'closed' : 'reopened'} the comments on a post by {member}`;
  await discussions.merge(
    post.discussion,
    { ...entryOf(post), closed },
    ...(actor.uid === post.authorId
      ? []
      : [logLine(actor, deed, post.authorId)]),
  );
}

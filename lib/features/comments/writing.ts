import 'server-only';
import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import { refreshPublicPages } from '@/lib/platform/cache/public-pages';
import type { Actor } from '@/lib/platform/identity/schema';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import {
  entryOf,
  requireOpen,
  requirePost,
  type ShownPost,
} from './discussion';
import { commented, replied } from './jobs';
import { placeOf } from './keys';
import { changeTurns, comments, commentTurns, discussions } from './records';
import type { changeSchema, Comment, newCommentSchema } from './schema';
import { viewsOf } from './views';

const GONE = 'That comment is no longer here.';

function requireOwn({ uid }: Actor, comment: Comment): void {
  if (comment.uid !== uid)
    throw new AppError('forbidden', 'You can only change your own comments.');
}

async function commentToAnswer(id: string, post: ShownPost): Promise<Comment> {
  const comment = await comments.read(id);
  const shown =
    comment?.discussion === post.discussion &&
    (await viewsOf([comment])).length > 0;
  return found(shown ? comment : null, GONE);
}

async function requireMayBePublic(comment: Comment): Promise<void> {
  const [view] = await viewsOf([comment]);
  if (!view?.mayBePublic)
    throw new AppError(
      'conflict',
      'The comment that this answers is for members, so your reply cannot be public.',
    );
}

/** Sent again after a lost answer, it takes what the form now says. */
export async function addComment(
  actor: Actor,
  id: string,
  sent: z.output<typeof newCommentSchema>,
): Promise<void> {
  const again = (): Promise<void> =>
    changeComment(actor, id, { text: sent.text, public: sent.public });
  if (await comments.has(id)) return again();
  const post = await requirePost(sent.post);
  const { discussion } = post;
  await requireOpen(discussion);
  const answered = sent.answers
    ? await commentToAnswer(sent.answers, post)
    : null;
  const at = Date.now();
  const fields = {
    ...sent,
    ...placeOf(id, at, answered?.thread),
    discussion,
    uid: actor.uid,
    root: answered?.root ?? id,
    edited: false,
    at,
    changedKey: sortKeyOf(at, id),
  };
  if (sent.public) await requireMayBePublic({ ...fields, id });
  await commentTurns.require(actor.uid, id);

  const about = actor.uid;
  const told: Sequel[] = [];
  if (answered) told.push(replied.tell(id, { to: answered.uid, about }));
  if (post.authorId && post.authorId !== answered?.uid)
    told.push(commented.tell(id, { to: post.authorId, about }));
  // First, so that no comment is ever out of the sweep's reach.
  await discussions.merge(discussion, entryOf(post));
  if (!(await comments.create(id, fields, ...told))) return again();
  if (sent.public) refreshPublicPages();
}

export function changeComment(
  actor: Actor,
  id: string,
  change: z.output<typeof changeSchema>,
): Promise<void> {
  return comments.locked(id, async () => {
    const before = found(await comments.read(id), GONE);
    requireOwn(actor, before);
    const after = { ...before, ...change };
    const reworded = after.text !== before.text;
    const published = after.public && !before.public;
    // Taking a comment out of public view is never refused.
    if (reworded || published) {
      await requireOpen(before.discussion);
      if (published) await requireMayBePublic(after);
      await changeTurns.require(actor.uid, randomUUID());
    } else if (after.public === before.public) return;
    await comments.merge(id, {
      ...change,
      edited: before.edited || reworded,
      changedKey: sortKeyOf(Date.now(), id),
    });
    if (before.public || after.public) refreshPublicPages();
  });
}

/** Its replies are other people's words, and stay for members. */
export function eraseComment(id: string, ...sequels: Sequel[]): Promise<void> {
  return comments.locked(id, async () => {
    const comment = await comments.read(id);
    await comments.delete(id, ...sequels);
    if (comment?.public) refreshPublicPages();
  });
}

export async function deleteComment(actor: Actor, id: string): Promise<void> {
  const comment = await comments.read(id);
  if (!comment) return;
  requireOwn(actor, comment);
  await eraseComment(id);
}

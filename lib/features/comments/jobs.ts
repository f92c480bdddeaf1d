import 'server-only';
import * as z from 'zod';
import { oncePublished } from '@/lib/features/blog/server';
import { eitherBlocks } from '@/lib/features/conversations/pairs';
import type { Actor, Member } from '@/lib/platform/identity/schema';
import { defineJob } from '@/lib/platform/jobs/job';
import { defineNotice, type Wording } from '@/lib/platform/notices/kind';
import { excerpt } from '@/lib/shared/text/excerpt';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { idSchema } from '@/lib/shared/validate';
import { threadAddress } from './address';
import { postOf } from './discussion';
import { discussionId } from './keys';
import { comments, discussions } from './records';

const QUOTED = 200;

const worded =
  (deed: string) =>
  async (
    id: string,
    reader: Actor,
    writer: Member | null,
  ): Promise<Wording | null> => {
    const comment = await comments.read(id);
    if (!comment || writer?.uid !== comment.uid || writer.status !== 'active')
      return null;
    if (await eitherBlocks(reader.uid, writer.uid)) return null;
    const post = await postOf(comment);
    return (
      post && {
        title: `${writer.displayName} ${deed} “${post.title}”`,
        detail: excerpt(comment.text, QUOTED),
        href: threadAddress(post.slug, comment.thread),
      }
    );
  };

export const commented = defineNotice({
  name: 'comment',
  label: 'Someone comments on my post',
  usual: 'push',
  schema: idSchema,
  subject: (id) => id,
  word: worded('commented on'),
});

export const replied = defineNotice({
  name: 'comment-reply',
  label: 'Someone replies to my comment',
  usual: 'push',
  schema: idSchema,
  subject: (id) => id,
  word: worded('replied to you on'),
});

/** A post that is a draft again keeps its comments. */
async function dropOrphans(
  found: { id: string; post: string }[],
): Promise<void> {
  for (const { id, post: postId } of found) {
    const post = await oncePublished(postId);
    if (post && discussionId(postId, post.slug || post.keptSlug) === id)
      continue;
    await comments.deleteAll('all', { discussion: id });
    await discussions.delete(id);
  }
}

/** Follows the deletion of a post. */
export const droppingComments = defineJob({
  name: 'drop-comments',
  schema: idSchema,
  title: () => 'Deleting the comments of a deleted post',
  run: async (post) =>
    dropOrphans((await discussions.page('of', { post })).items),
});

/** For the posts that went with an account. */
export const orphanedComments = defineJob({
  name: 'orphaned-comments',
  schema: z.string().nullable(),
  everyMs: DAY_MS,
  title: () => 'Deleting the comments of posts that are gone',
  async run(after) {
    const { items, next } = await discussions.page('all', {
      after: after ?? undefined,
    });
    await dropOrphans(items);
    return next ?? undefined;
  },
});

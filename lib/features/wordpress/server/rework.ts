import 'server-only';
import { publishAttachments } from '@/lib/features/blog/attachments';
import { scheduleEntries } from '@/lib/features/blog/schedule';
import { type Post, postSchema } from '@/lib/features/blog/post';
import { indexEntries, indexRemovals } from '@/lib/features/blog/post-index';
import { uploadEntries } from '@/lib/features/blog/post-uploads';
import { writingFields } from '@/lib/features/blog/stored-fields';
import { excerptOf } from '@/lib/features/blog/text';
import { under } from '@/lib/firebase/node-query';
import { type Changes, readValue } from '@/lib/firebase/nodes';
import { writeNodes, writePublicly } from '@/lib/platform/records/sequel';

const pathOf = ({ id, slug, authorId }: Post): string =>
  slug ? `blogPosts/${id}` : `blogDrafts/${authorId}/${id}`;

/**
 * Gives an imported post other words or another author, in one commit with `also`. It keeps its address and its
 * date, and stays as published, scheduled or private as it was. Call under the post's lock.
 */
export async function rework(
  before: Post,
  changed: Post,
  also: Changes,
): Promise<void> {
  const fields = {
    ...Object(await readValue(pathOf(before))),
    ...writingFields(changed),
    excerpt: excerptOf({ ...changed, excerpt: '' }),
    authorId: changed.authorId,
    authorDisplayName: changed.authorName,
    updatedAt: changed.updatedAt || null,
  };
  const after = postSchema.parse(fields);
  const entries = {
    ...also,
    ...(pathOf(after) !== pathOf(before) && { [pathOf(before)]: null }),
    ...indexRemovals(before),
    ...under(pathOf(after), fields),
    ...uploadEntries(after),
    ...scheduleEntries(before, before.publishAt, null),
    ...scheduleEntries(after, null, after.publishAt),
  };
  if (!after.slug) return writeNodes(entries);
  await publishAttachments(after, before);
  await writePublicly({ ...entries, ...indexEntries(after) });
}

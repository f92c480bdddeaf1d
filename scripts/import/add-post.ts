import { type Post, postSchema } from '../../lib/features/blog/post';
import { claimSlug, indexEntries } from '../../lib/features/blog/post-index';
import { writePublicly } from '../../lib/platform/records/sequel';
import { SORT_KEY_PATTERN, sortKeyOf } from '../../lib/shared/time/sort-key';
import type { Fields } from './layout';
import { entriesFor } from './ledger';
import type { Prepared } from './prepare';
import { timeOfPushKey } from './times';

/** A post from an earlier site with its place in the feed, which its key gives if its date cannot. */
export function placedPost(id: string, fields: Fields): Post {
  const post = postSchema.parse({ ...fields, id });
  const time = post.date ? Date.parse(post.date) : timeOfPushKey(id);
  return SORT_KEY_PATTERN.test(post.sortKey)
    ? post
    : { ...post, sortKey: sortKeyOf(time ?? 0, id) };
}

/** Writes the post with all that lists and finds it, or nothing. */
export async function addPost(record: Prepared): Promise<void> {
  const post = placedPost(record.id, record.fields);
  const slug = await claimSlug(post.id, post.title);
  await writePublicly({
    ...entriesFor(record),
    ...indexEntries({ ...post, slug }),
  });
}

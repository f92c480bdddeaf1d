import 'server-only';
import { createHash } from 'node:crypto';
import { type Changes, readValue, transactNode } from '@/lib/firebase/nodes';
import { beforeWrite } from '@/lib/firebase/write-guard';
import { SORT_KEY_PATTERN, sortKeyOf } from '@/lib/shared/time/sort-key';
import { mentionEntries } from './mentions';
import { isComplete, modifiedOn, type Post } from './post';
import { slugFor } from './slug';
import { topicKey } from './topics';

// What is stored beside a post so that it can be listed and found. It is written with the post or not at all.

/** A hash, because an address is its title's words, which must not outlast their author's account. */
const retirement = (slug: string): string =>
  `retiredSlugs/${createHash('sha256').update(slug).digest('hex')}`;

/** The first address for this title that no other post has, or ever had. */
export async function claimSlug(
  id: string,
  title: string,
  beforeClaiming?: () => Promise<void>,
): Promise<string> {
  for (let attempt = 1; ; attempt++) {
    const slug = slugFor(title, attempt);

    const owner = await readValue(`postSlugs/${slug}/post`);
    if (owner && owner !== id) continue;
    if (await readValue(retirement(slug))) continue;
    await beforeWrite();
    await beforeClaiming?.();
    const mine = await transactNode(`postSlugs/${slug}`, (current) => {
      if (!current) return { post: id };
      return (current as { post?: unknown }).post === id ? current : undefined;
    });
    if (mine) return slug;
  }
}

/** Its place among the posts on each of its topics, and among those with a recording. */
function listEntries({ id, sortKey, topics, recording }: Post): Changes {
  if (!SORT_KEY_PATTERN.test(sortKey)) return {};
  return {
    ...Object.fromEntries(
      topics.map((name) => [
        `topicPosts/${topicKey(name)}:${sortKey}`,
        { post: id, name, sortKey },
      ]),
    ),
    ...(recording && { [`recordedPosts/${sortKey}`]: { post: id } }),
  };
}

export function indexEntries(post: Post): Changes {
  const { id, slug, authorId, date } = post;
  const sortKey = post.sortKey || sortKeyOf(date ? Date.parse(date) : 0, id);
  return {
    [`blogPosts/${id}/slug`]: slug,
    [`blogPosts/${id}/sortKey`]: sortKey,
    [`blogPosts/${id}/authorKey`]: `${authorId}/${sortKey}`,
    [retirement(slug)]: null,
    // An older post with no title or no content is never shown, so the sitemap must not find it.
    [`postSlugs/${slug}`]: {
      post: id,
      // By this, each server's search learns of the change.
      writtenAt: { '.sv': 'timestamp' },
      ...(isComplete(post) && {
        authorId,
        modified: modifiedOn(post),
        topics: post.topics.map(topicKey),
      }),
    },
    ...listEntries({ ...post, sortKey }),
    ...mentionEntries({ ...post, sortKey }),
  };
}

export function slugRemoval(slug: string): Changes {
  return { [`postSlugs/${slug}`]: null, [retirement(slug)]: true };
}

/** A draft has no entries, and another author's post may have its id. */
export function indexRemovals(post: Post): Changes {
  if (!post.slug) return {};
  const paths = Object.keys({
    ...listEntries(post),
    ...mentionEntries(post),
  });
  return {
    ...slugRemoval(post.slug),
    ...Object.fromEntries(paths.map((path) => [path, null])),
  };
}

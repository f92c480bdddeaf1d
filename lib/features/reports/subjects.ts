import 'server-only';
import { erasePost, oncePublished } from '@/lib/features/blog/server';
import { plainText } from '@/lib/features/blog/text';
import { LIMITS } from '@/lib/shared/limits';
import { excerpt } from '@/lib/shared/text/excerpt';
import type { Kind } from './kinds';
import { findMessage } from './message';
import type { Finder } from './subject';

const findPost: Finder = async ({ target }) => {
  // A draft counts, or its author could hide a reported post and publish it again once the reports were closed.
  const post = await oncePublished(target);
  if (!post) return null;
  const text = excerpt(
    `${post.title}\n\n${plainText(post)}`,
    LIMITS.chatMessage,
  );
  return {
    author: post.authorId,
    text,
    picture: post.picture?.url,
    slug: post.slug,
    whole: text.endsWith('…') ? post.content : undefined,
    withdrawn: !post.slug,
    erase: (...sequels) => erasePost(post, ...sequels),
  };
};

export const FINDERS: Record<Kind, Finder> = {
  message: findMessage,
  post: findPost,
};

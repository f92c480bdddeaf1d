import 'server-only';
import { erasePost, oncePublished } from '@/lib/features/blog/server';
import { plainText } from '@/lib/features/blog/text';
import { postOf } from '@/lib/features/comments/discussion';
import { droppingComments } from '@/lib/features/comments/jobs';
import { comments } from '@/lib/features/comments/records';
import { eraseComment } from '@/lib/features/comments/writing';
import { shownTo } from '@/lib/features/prayer/readers';
import { prayers } from '@/lib/features/prayer/records';
import { erasePrayer } from '@/lib/features/prayer/store';
import { isListed } from '@/lib/platform/identity/server';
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
    erase: (...sequels) =>
      erasePost(post, droppingComments.after(target), ...sequels),
  };
};

const findComment: Finder = async ({ target }) => {
  const comment = await comments.read(target);
  if (!comment) return null;
  const post = await postOf(comment);
  return {
    author: comment.uid,
    text: comment.text,
    slug: post?.slug,
    withdrawn: !post || !(await isListed(comment.uid)),
    erase: (...sequels) => eraseComment(target, ...sequels),
  };
};

const findPrayer: Finder = async ({ target }, actor) => {
  const prayer = await prayers.read(target);
  if (!prayer) return null;
  return {
    author: prayer.uid ?? '',
    text: [prayer, ...prayer.news].map(({ text }) => text).join('\n\n'),
    nameless: !prayer.named,
    shut: prayer.to !== 'members',
    withdrawn: !(await shownTo(actor, target)),
    erase: (...sequels) => erasePrayer(target, ...sequels),
  };
};

export const FINDERS: Record<Kind, Finder> = {
  message: findMessage,
  post: findPost,
  comment: findComment,
  prayer: findPrayer,
};

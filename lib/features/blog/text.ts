import { plainProse } from '@/lib/platform/prose/plain';
import { excerpt } from '@/lib/shared/text/excerpt';
import type { Post, Writing } from './post';

// These load the Markdown parser, so a browser imports them only lazily.

const EXCERPT_LENGTH = 400;

type Text = Pick<Writing, 'content' | 'markdown'>;

export const plainText = ({ content, markdown }: Text): string =>
  markdown ? plainProse(content) : content;

/** Each save stores one. A post from before that has its own made afresh. */
export const excerptOf = (
  post: Text & Partial<Pick<Post, 'excerpt'>>,
): string => post.excerpt || excerpt(plainText(post), EXCERPT_LENGTH);

import * as z from 'zod';
import { pageQuerySchema } from '@/lib/shared/paging';
import { idSchema, textSchema } from '@/lib/shared/validate';
import { COMMENT_LIMITS } from './limits';

/** `comments/{id}`. */
export const commentSchema = z.object({
  id: idSchema,
  post: idSchema,
  discussion: idSchema,
  uid: idSchema,
  /** Shared by a comment and its replies. It sorts the newest first. */
  thread: idSchema,
  /** The comment that began the thread, which may be this one. */
  root: idSchema,
  /** The comment or reply that it answers. */
  answers: idSchema.nullable(),
  text: z.string(),
  /** Its writer's choice. A reply is shown publicly only while what it answers is. */
  public: z.boolean().catch(false),
  edited: z.boolean().catch(false),
  at: z.number().min(0).max(1e14),
});

export type Comment = z.output<typeof commentSchema>;

const text = textSchema('Your comment', COMMENT_LIMITS.text).min(
  1,
  'Your comment is required.',
);

export const newCommentSchema = z.strictObject({
  post: idSchema,
  answers: idSchema.nullable().default(null),
  text,
  public: z.boolean().default(false),
});

export const changeSchema = z
  .strictObject({ text, public: z.boolean() })
  .partial();

export const closingSchema = z.strictObject({ closed: z.boolean() });

export const listQuerySchema = pageQuerySchema.extend({
  thread: idSchema.optional(),
});

export interface PublicComment extends Pick<
  Comment,
  'id' | 'thread' | 'text' | 'edited' | 'at'
> {
  name: string;
  /** Null if their profile is hidden. */
  handle: string | null;
  reply: boolean;
  /** The writer of the reply that it answers, if this reader can see that. */
  to: string | null;
}

export interface CommentView
  extends PublicComment, Pick<Comment, 'uid' | 'public'> {
  own: boolean;
  shownPublicly: boolean;
  /** What it answers, if anything, is shown publicly. */
  mayBePublic: boolean;
  /** The kind of the reader's notice of it, while that is unread. */
  notice?: string;
}

export interface DiscussionView {
  closed: boolean;
  mayClose: boolean;
}

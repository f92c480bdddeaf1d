import { changeSchema, newCommentSchema } from '@/lib/features/comments/schema';
import {
  addComment,
  changeComment,
  deleteComment,
} from '@/lib/features/comments/writing';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(async ({ actor, id, body }) =>
  addComment(actor, id(), await body(newCommentSchema)),
);

export const PATCH = memberRoute(async ({ actor, id, body }) =>
  changeComment(actor, id(), await body(changeSchema)),
);

export const DELETE = memberRoute(({ actor, id }) =>
  deleteComment(actor, id()),
);

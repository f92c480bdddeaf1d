import { postSaveSchema, spareQuerySchema } from '@/lib/features/blog/schema';
import { deleteOwnPost, ownPost, savePost } from '@/lib/features/blog/server';
import { droppingComments } from '@/lib/features/comments/jobs';
import { memberRoute } from '@/lib/platform/http/route';
import { found } from '@/lib/shared/errors';

export const GET = memberRoute(async ({ actor, id }) =>
  found(await ownPost(actor, id()), 'There is no such post.'),
);

export const PUT = memberRoute(async ({ actor, id, body }) =>
  savePost(actor, id(), await body(postSaveSchema)),
);

export const DELETE = memberRoute(({ actor, id, query }) =>
  deleteOwnPost(
    actor,
    id(),
    query(spareQuerySchema).spare,
    droppingComments.after(id()),
  ),
);

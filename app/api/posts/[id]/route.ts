import { emailPublished } from '@/lib/features/announcements/posts';
import { postSaveSchema, spareQuerySchema } from '@/lib/features/blog/schema';
import { deleteOwnPost, ownPost, savePost } from '@/lib/features/blog/server';
import { droppingComments } from '@/lib/features/comments/jobs';
import { memberRoute } from '@/lib/platform/http/route';
import { found } from '@/lib/shared/errors';

export const GET = memberRoute(async ({ actor, id }) =>
  found(await ownPost(actor, id()), 'There is no such post.'),
);

export const PUT = memberRoute(async ({ actor, id, body }) => {
  const save = await body(postSaveSchema);
  const post = await savePost(actor, id(), save);
  if (post?.slug && save.emailIt) await emailPublished();
  return post;
});

export const DELETE = memberRoute(({ actor, id, query }) =>
  deleteOwnPost(
    actor,
    id(),
    query(spareQuerySchema).spare,
    droppingComments.after(id()),
  ),
);

import 'server-only';
import type * as z from 'zod';
import { postSlugs } from '@/lib/features/blog/records';
import { slugKey } from '@/lib/features/blog/slug';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import type { Actor } from '@/lib/platform/identity/schema';
import { notices } from '@/lib/platform/notices/records';
import type { Paged } from '@/lib/shared/paging';
import { requirePost, shownPost } from './discussion';
import { COMMENT_LIMITS } from './limits';
import { comments } from './records';
import type { CommentView, listQuerySchema, PublicComment } from './schema';
import { viewsOf } from './views';

const limit = COMMENT_LIMITS.page;

export async function commentPage(
  actor: Actor,
  post: string,
  { after, thread }: z.output<typeof listQuerySchema>,
): Promise<Paged<CommentView>> {
  const { discussion } = await requirePost(post);
  const { items, next } = await (thread
    ? comments.page('inThread', { discussion, thread, after, limit })
    : comments.page('all', { discussion, after, limit }));
  const [views, unread] = await Promise.all([
    viewsOf(items, actor.uid),
    notices.page('unread', { to: actor.uid, unread: true, limit }),
  ]);
  const noticeOf = (id: string): string | undefined =>
    unread.items.find(({ data }) => data === JSON.stringify(id))?.kind;
  return {
    items: views.map((view) => ({ ...view, notice: noticeOf(view.id) })),
    next,
  };
}

/** By the post's address, so that a page can read both at once and an outage costs it one deadline. */
export function publicComments(
  typedSlug: string,
  after?: string,
): Promise<Paged<PublicComment>> {
  const slug = slugKey(typedSlug);
  return withLastGood(`comments/${slug}/${after}`, async () => {
    const entry = slug && (await postSlugs.read(slug));
    const post = entry && (await shownPost(entry.post));
    if (!post) return { items: [], next: null };
    const { items, next } = await comments.page('chosen', {
      discussion: post.discussion,
      public: true,
      after,
      limit,
    });
    return {
      items: (await viewsOf(items)).filter((view) => view.shownPublicly),
      next,
    };
  });
}

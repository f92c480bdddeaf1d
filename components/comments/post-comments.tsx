import type { ReactNode } from 'react';
import type { PostView } from '@/lib/features/blog/card';
import { ANCHOR } from '@/lib/features/comments/address';
import type { PublicComment } from '@/lib/features/comments/schema';
import type { Paged } from '@/lib/shared/paging';
import { ForMembers } from './for-members';
import { PublicComments } from './public-comments';

interface PostCommentsProps {
  post: PostView;
  /** Null while they cannot be read. */
  page: Paged<PublicComment> | null;
}

export function PostComments({ post, page }: PostCommentsProps): ReactNode {
  return (
    <section
      id={ANCHOR}
      aria-label="Comments"
      className="mt-10 scroll-mt-20 print:hidden"
    >
      <ForMembers post={post.id}>
        {page && (page.items.length > 0 || page.next) && (
          <div className="mb-6">
            <h2 className="text-2xl">Comments</h2>
            <PublicComments slug={post.slug} page={page} />
          </div>
        )}
        <p className="text-base text-muted">
          Members who are logged in can comment, and read one another’s
          comments.
        </p>
      </ForMembers>
    </section>
  );
}

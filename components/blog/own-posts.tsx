import { type ReactNode, useState } from 'react';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { Empty, Failed, Loading } from '@/components/ui/states';
import { deletePost } from '@/lib/features/blog/client';
import type { Post } from '@/lib/features/blog/post';
import { useOwnPosts } from '@/lib/features/blog/use-own-posts';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { excerpt } from '@/lib/shared/text/excerpt';
import { Byline } from './byline';
import { CardPicture } from './card-picture';
import { PostGrid } from './post-grid';

interface OwnPostsProps {
  onEdit: (post: Post) => void;
  onDeleted: () => void;
}

export function OwnPosts({ onEdit, onDeleted }: OwnPostsProps): ReactNode {
  const { uid, displayName } = useMember();
  const { posts, drafts, failure, showOlder, showNewer } = useOwnPosts(uid);
  const [doomed, setDoomed] = useState<Post>();
  if (!posts) return failure ? <Failed {...failure} /> : <Loading />;

  // The buttons lie below the cards, and the next page begins above them.
  function turn(show: () => void): void {
    show();
    scrollTo(0, 0);
  }

  // For a moment, a post that has just been published or withdrawn is in both lists.
  const shown = [
    ...drafts.filter(
      ({ id }) => !showNewer && !posts.some((post) => post.id === id),
    ),
    ...posts,
  ];
  return (
    <>
      {failure && <Failed {...failure} />}
      {shown.length === 0 && <Empty>No blogs found.</Empty>}
      <PostGrid>
        {shown.map((post) => (
          <article key={post.id} data-slug={post.slug}>
            {post.slug ? (
              <Link href={routes.post(post.slug)} tabIndex={-1} aria-hidden>
                <CardPicture picture={post.picture} alt={post.alt} />
              </Link>
            ) : (
              <CardPicture picture={post.picture} alt={post.alt} />
            )}
            <div>
              {!post.slug && <Badge>Private draft</Badge>}
              <h2 dir="auto">
                {post.slug ? (
                  <Link href={routes.post(post.slug)} className="link">
                    {post.title}
                  </Link>
                ) : (
                  post.title || 'Untitled'
                )}
              </h2>
              <p className="mb-auto typed">
                {excerpt(post.excerpt || post.content, 240)}
              </p>
              <Byline date={post.date}>{displayName}</Byline>
              <ButtonRow>
                <Button look="secondary" onClick={() => onEdit(post)}>
                  Edit
                </Button>
                <Button look="secondary" onClick={() => setDoomed(post)}>
                  Delete
                </Button>
              </ButtonRow>
            </div>
          </article>
        ))}
      </PostGrid>
      <ButtonRow>
        {showNewer && (
          <Button look="secondary" onClick={() => turn(showNewer)}>
            Newer posts
          </Button>
        )}
        {showOlder && (
          <Button look="secondary" onClick={() => turn(showOlder)}>
            Older posts
          </Button>
        )}
      </ButtonRow>
      {doomed && (
        <ConfirmDialog
          title="Delete Blog"
          onConfirm={() => deletePost(doomed.id).then(onDeleted)}
          onClose={() => setDoomed(undefined)}
        >
          Are you sure you want to delete this blog?
        </ConfirmDialog>
      )}
    </>
  );
}

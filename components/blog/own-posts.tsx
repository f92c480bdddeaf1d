import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { ConfirmDialog } from '@/components/ui/confirm-dialog';
import { ButtonRow } from '@/components/ui/form';
import { Empty, Failed, Loading } from '@/components/ui/states';
import { deletePost, saveEdit } from '@/lib/features/blog/client';
import type { Post } from '@/lib/features/blog/post';
import { startEdit } from '@/lib/features/blog/unsaved';
import { useOwnDrafts } from '@/lib/features/blog/use-own-drafts';
import { useOwnPosts } from '@/lib/features/blog/use-own-posts';
import { useMember } from '@/lib/platform/identity/use-session';
import { OwnPostCard } from './own-post-card';
import { PostGrid } from './post-grid';

interface OwnPostsProps {
  onEdit: (post: Post) => void;
  onPublished: (post: Post) => void;
  onDeleted: () => void;
}

export function OwnPosts({
  onEdit,
  onPublished,
  onDeleted,
}: OwnPostsProps): ReactNode {
  const { uid } = useMember();
  const { posts, failure, showOlder, showNewer } = useOwnPosts(uid);
  const { drafts, showOlderDrafts, showNewerDrafts } = useOwnDrafts(uid);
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
    ...(showNewerDrafts ? [] : posts),
  ];
  const turns = Object.entries({
    'Newer drafts': showNewerDrafts,
    'Older drafts': !showNewer && showOlderDrafts,
    'Newer posts': showNewer,
    'Older posts': !showNewerDrafts && showOlder,
  });
  return (
    <>
      {failure && <Failed {...failure} />}
      {shown.length === 0 && (
        <Empty>
          {showNewerDrafts ? 'No older drafts.' : 'No blogs found.'}
        </Empty>
      )}
      <PostGrid>
        {shown.map((post) => (
          <OwnPostCard
            key={post.id}
            post={post}
            onEdit={() => onEdit(post)}
            onPublish={() =>
              saveEdit(startEdit(post), 'publish').then(onPublished)
            }
            onDelete={() => setDoomed(post)}
          />
        ))}
      </PostGrid>
      <ButtonRow>
        {turns.map(
          ([label, show]) =>
            show && (
              <Button key={label} look="secondary" onClick={() => turn(show)}>
                {label}
              </Button>
            ),
        )}
      </ButtonRow>
      {doomed && (
        <ConfirmDialog
          title="Delete Blog"
          onConfirm={() => deletePost(uid, doomed.id).then(onDeleted)}
          onClose={() => setDoomed(undefined)}
        >
          Are you sure you want to delete this blog?
        </ConfirmDialog>
      )}
    </>
  );
}

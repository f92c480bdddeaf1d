import { type ReactNode, useRef } from 'react';
import CitedProse from '@/components/library/cited-prose';
import { ProfileLink } from '@/components/profiles/profile-link';
import { Player } from '@/components/recordings/player';
import { Dialog } from '@/components/ui/dialog';
import { Notice } from '@/components/ui/notice';
import { Failed, Loading } from '@/components/ui/states';
import type { PostCard } from '@/lib/features/blog/card';
import { usePublishedPost } from '@/lib/features/blog/use-feed';
import { routes } from '@/lib/shared/routes';
import { Byline } from './byline';
import { CardPicture } from './card-picture';
import { WholePicture } from './post-picture';
import { TopicLinks } from './topic-links';

interface PostDialogProps {
  slug: string;
  version: string;
  /** What is known before the body arrives. */
  card?: PostCard;
  onClose: () => void;
}

export default function PostDialog({
  slug,
  version,
  card,
  onClose,
}: PostDialogProps): ReactNode {
  const { post, error, retry } = usePublishedPost(slug, version);
  const known = post ?? card;
  const closing = useRef(false);

  function close(): void {
    // Going back takes a moment, and a second click in it would leave the feed too.
    if (!closing.current) onClose();
    closing.current = true;
  }
  return (
    <Dialog title={known?.title ?? 'Post'} onClose={close}>
      <div className="post-in-dialog flex flex-col gap-4 print:block print:space-y-4">
        {known && (
          <>
            {known.picture ? (
              <WholePicture post={known} />
            ) : (
              <CardPicture
                picture={null}
                alt=""
                title={known.title}
                slug={slug}
              />
            )}
            <Byline date={known.date}>
              {post?.authorHandle ? (
                <ProfileLink handle={post.authorHandle}>
                  {known.authorName}
                </ProfileLink>
              ) : (
                known.authorName
              )}
            </Byline>
          </>
        )}
        {!post && !error && <Loading />}
        {error?.code === 'not-found' ? (
          <Notice>{error.message}</Notice>
        ) : (
          error && <Failed message={error.message} onRetry={retry} />
        )}
        {post && (
          <>
            {post.recording && (
              <Player recording={post.recording} name={slug} />
            )}
            <CitedProse content={post.content} markdown={post.markdown} />
            <TopicLinks topics={post.topics} />
            <a
              href={routes.post(slug)}
              className="self-start py-2 link print:hidden"
            >
              Open it on its own page
            </a>
          </>
        )}
      </div>
    </Dialog>
  );
}

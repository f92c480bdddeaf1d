import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { lazyPart } from '@/components/ui/lazy-part';
import { Link } from '@/components/ui/link';
import type { Post } from '@/lib/features/blog/post';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { excerpt } from '@/lib/shared/text/excerpt';
import { Byline } from './byline';
import { CardPicture } from './card-picture';
import { ScheduleStatus } from './schedule-status';

const DerivedExcerpt = lazyPart(() => import('./derived-excerpt'));

const EXCERPT_LENGTH = 240;

interface OwnPostCardProps {
  post: Post;
  onEdit: () => void;
  onPublish: () => Promise<void>;
  onDelete: () => void;
}

export function OwnPostCard({
  post,
  onEdit,
  onPublish,
  onDelete,
}: OwnPostCardProps): ReactNode {
  const { displayName } = useMember();
  const { slug, title, picture, alt, publishAt } = post;
  const cover = <CardPicture {...{ picture, alt, title, slug }} />;
  return (
    <article data-slug={slug}>
      {slug ? (
        <Link href={routes.post(slug)} tabIndex={-1} aria-hidden>
          {cover}
        </Link>
      ) : (
        cover
      )}
      <div>
        {publishAt && <ScheduleStatus at={publishAt} missed={post.missed} />}
        {publishAt && post.emailIt && (
          <p className="text-base">It will be emailed when it appears.</p>
        )}
        {!slug && !publishAt && <Badge>Private draft</Badge>}
        <h2 dir="auto">
          {slug ? (
            <Link href={routes.post(slug)} className="link">
              {title}
            </Link>
          ) : (
            title || 'Untitled'
          )}
        </h2>
        <div className="mb-auto typed">
          {post.excerpt || !post.markdown ? (
            excerpt(post.excerpt || post.content, EXCERPT_LENGTH)
          ) : (
            <DerivedExcerpt post={post} length={EXCERPT_LENGTH} />
          )}
        </div>
        <Byline date={publishAt ? null : post.date}>{displayName}</Byline>
        <ButtonRow>
          <Button look="secondary" onClick={onEdit}>
            Edit
          </Button>
          <Button look="secondary" onClick={onDelete}>
            Delete
          </Button>
          {publishAt && (
            <ActionButton
              action={onPublish}
              question={`Anyone will be able to read it at once.${post.emailIt ? ' It will be emailed too.' : ''}`}
            >
              Publish now
            </ActionButton>
          )}
        </ButtonRow>
      </div>
    </article>
  );
}

import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { laterComments } from '@/lib/features/comments/address';
import type { PublicComment } from '@/lib/features/comments/schema';
import { readFinder } from '@/lib/platform/library/shelf';
import type { Paged } from '@/lib/shared/paging';
import { CommentEntry } from './comment-entry';

interface PublicCommentsProps {
  slug: string;
  page: Paged<PublicComment>;
}

export async function PublicComments({
  slug,
  page: { items, next },
}: PublicCommentsProps): Promise<ReactNode> {
  const find = await readFinder();
  return (
    <>
      {items.length > 0 && (
        <ol>
          {items.map((comment) => (
            <CommentEntry key={comment.id} comment={comment} find={find} />
          ))}
        </ol>
      )}
      {next && (
        <ButtonLink
          look="secondary"
          href={laterComments(slug, next)}
          className="mt-6"
        >
          More comments
        </ButtonLink>
      )}
    </>
  );
}

'use client';

import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import type { PostView } from '@/lib/features/blog/card';
import { useSession } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';

/** Shown to the post's author alone. */
export function EditLink({
  id,
  authorId,
}: Pick<PostView, 'id' | 'authorId'>): ReactNode {
  const session = useSession();
  if (session.state !== 'signed-in') return null;
  const { uid, status, handle } = session.member;
  if (uid !== authorId || status !== 'active') return null;
  return (
    <ButtonLink look="secondary" href={routes.editPost(handle, id)}>
      Edit
    </ButtonLink>
  );
}

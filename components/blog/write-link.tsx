'use client';

import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { useSession } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';

export function WriteLink(): ReactNode {
  const session = useSession();
  // Its place is kept for a member from the first paint, so the feed does not jump.
  return (
    <div className="hidden min-h-11 w-44 member:block">
      {session.state === 'signed-in' && session.member.status === 'active' && (
        <ButtonLink
          className="w-full"
          href={routes.manageBlogs(session.member.handle)}
        >
          Manage Blogs
        </ButtonLink>
      )}
    </div>
  );
}

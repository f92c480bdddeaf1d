'use client';

import type { ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';

const Discussion = lazyPart(() => import('./discussion'));

/** A member gets the whole discussion in place of `children`. Nobody else fetches its code. */
export function ForMembers({
  post,
  children,
}: {
  post: string;
  children: ReactNode;
}): ReactNode {
  const session = useSession();
  if (session.state !== 'signed-in' || session.member.status !== 'active')
    return children;
  return (
    <MemberContext key={session.member.uid} value={session.member}>
      <Discussion post={post} fallback={children} />
    </MemberContext>
  );
}

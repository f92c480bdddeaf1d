'use client';

import type { ReactNode } from 'react';
import { LoginButton } from '@/components/session/login-button';
import { lazyPart } from '@/components/ui/lazy-part';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';

const JoiningLink = lazyPart(() => import('./joining-link'));

/** The page is the same for everyone, so a member's browser asks for the link. */
export function MembersLink({ id }: { id: string }): ReactNode {
  const session = useSession();
  return (
    <div className="flex min-h-11 flex-wrap items-center gap-3">
      {session.state === 'signed-in' && session.member.status === 'active' ? (
        <MemberContext value={session.member}>
          <JoiningLink id={id} />
        </MemberContext>
      ) : (
        <>
          The link is for members.
          {session.state !== 'signed-in' && <LoginButton />}
        </>
      )}
    </div>
  );
}

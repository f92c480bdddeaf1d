'use client';

import type { ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import type { Joining } from '@/lib/features/events/joining';
import { useJoining } from '@/lib/features/events/use-joining';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';
import { JoinButton } from './join-button';

const MembersJoin = lazyPart(() => import('./members-join'));

interface JoinWhenOpenProps {
  id: string;
  title: string;
  drawn: Joining;
}

/** The row is as high as the button, so nothing moves when a member's browser has fetched the link. */
export function JoinWhenOpen({
  id,
  title,
  drawn,
}: JoinWhenOpenProps): ReactNode {
  const joining = useJoining(id, drawn);
  const session = useSession();
  if (!joining) return null;
  return (
    <div className="join-now">
      {joining.url ? (
        <JoinButton url={joining.url} title={title} />
      ) : session.state === 'signed-in' &&
        session.member.status === 'active' ? (
        <MemberContext value={session.member}>
          <MembersJoin id={id} title={title} />
        </MemberContext>
      ) : (
        <span className="text-base text-muted">
          Members can join online now.
        </span>
      )}
    </div>
  );
}

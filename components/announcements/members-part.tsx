'use client';

import type { ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { Loading } from '@/components/ui/states';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';

const MembersAnnouncement = lazyPart(() => import('./members-announcement'));
const MarksRead = lazyPart(() => import('./marks-read'));

/** What an announcement's page does for a member. A visitor who reads a public one loads none of it. */
export function MembersPart({
  id,
  isPublic,
}: {
  id: string;
  isPublic: boolean;
}): ReactNode {
  const session = useSession();
  return (
    <>
      {!isPublic && <MembersAnnouncement id={id} fallback={<Loading />} />}
      {session.state === 'signed-in' && session.member.status === 'active' && (
        <MemberContext value={session.member}>
          <MarksRead id={id} />
        </MemberContext>
      )}
    </>
  );
}

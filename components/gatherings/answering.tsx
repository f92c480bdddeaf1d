'use client';

import type { ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';

const AnswerPanel = lazyPart(() => import('./answer-panel'));

/** The page is the same for everyone, so only a member's browser fetches the form. */
export function Answering({
  id,
  cancelled,
}: {
  id: string;
  cancelled: boolean;
}): ReactNode {
  const session = useSession();
  return session.state === 'signed-in' && session.member.status === 'active' ? (
    <MemberContext value={session.member}>
      <AnswerPanel id={id} />
    </MemberContext>
  ) : (
    !cancelled && (
      <p className="text-base text-muted print:hidden">
        Members who have logged in can say here that they are coming.
      </p>
    )
  );
}

'use client';

import type { ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';
import type { Asked } from '@/lib/site/search/address';

const MemberResults = lazyPart(() => import('./member-results'));

interface ForReaderProps {
  asked: Asked;
  loading: ReactNode;
  /** What a visitor finds, which is all that the server can draw. */
  children: ReactNode;
}

/** A member waits for their own results, lest "Nothing was found" show first. */
export function ForReader({
  asked,
  loading,
  children,
}: ForReaderProps): ReactNode {
  const session = useSession();
  if (session.state === 'signed-in' && session.member.status === 'active')
    return (
      <MemberContext key={session.member.uid} value={session.member}>
        <MemberResults asked={asked} fallback={loading} />
      </MemberContext>
    );
  const unsure = session.state === 'checking';
  return (
    <>
      {unsure && <div className="not-in-data-member:hidden">{loading}</div>}
      <div className={unsure ? 'in-data-member:hidden' : undefined}>
        {children}
      </div>
    </>
  );
}

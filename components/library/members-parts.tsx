'use client';

import type { ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { Loading } from '@/components/ui/states';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';

// A text for members is in no page. Their browser asks for it, with code that a visitor to a public text never loads.

const AllTexts = lazyPart(() => import('./all-texts'));
const FetchedReading = lazyPart(() => import('./fetched-reading'));

/** A member gets every text in place of the public ones. */
export function MembersTexts({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  if (session.state !== 'signed-in' || session.member.status !== 'active')
    return children;
  return (
    <MemberContext value={session.member}>
      <AllTexts fallback={children}>{children}</AllTexts>
    </MemberContext>
  );
}

export function MembersReading(props: {
  id: string;
  address?: string;
}): ReactNode {
  return (
    <>
      <noscript>
        <p className="p-6 text-center">
          This text is for members, whose pages need JavaScript.
        </p>
      </noscript>
      <FetchedReading
        {...props}
        fallback={
          <div className="noscript:hidden">
            <Loading />
          </div>
        }
      />
    </>
  );
}

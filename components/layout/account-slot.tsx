'use client';

import { type ReactNode, useEffect } from 'react';
import { LoginButton } from '@/components/session/login-button';
import { lazyPart } from '@/components/ui/lazy-part';
import { keepFocus } from '@/lib/platform/browser/keep-focus';
import { useStore } from '@/lib/platform/browser/use-store';
import { loginDialogOpen } from '@/lib/platform/identity/session';
import { MemberContext, useSession } from '@/lib/platform/identity/use-session';
import { resumeSession } from '@/lib/site/session/load';
import type { MenuContent } from './navigation';

const MemberMenu = lazyPart(() => import('./member-menu'));
const LoginDialog = lazyPart(() => import('@/components/session/login-dialog'));

const NameDialog = lazyPart(() => import('@/components/session/name-dialog'));

/** Login or the member's menu, in a space of fixed width so that the bar never shifts. */
export function AccountSlot({
  standIn,
  ...content
}: MenuContent & { standIn: ReactNode }): ReactNode {
  const session = useSession();
  const dialogOpen = useStore(loginDialogOpen);
  useEffect(resumeSession, []);
  useEffect(keepFocus, []);

  return (
    <div className="relative flex w-24 justify-end">
      {session.state === 'checking' && standIn}
      {session.state === 'signed-in' ? (
        <MemberContext value={session.member}>
          <MemberMenu fallback={standIn} {...content} />
        </MemberContext>
      ) : (
        <LoginButton
          className={
            session.state === 'checking'
              ? 'noscript:hidden member:invisible'
              : ''
          }
        />
      )}
      {dialogOpen && <LoginDialog onClose={() => loginDialogOpen.set(false)} />}
      {session.state === 'naming' && <NameDialog />}
    </div>
  );
}

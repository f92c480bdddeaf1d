'use client';

import { usePathname, useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog } from '@/components/ui/dialog';
import { lazyPart } from '@/components/ui/lazy-part';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Loading } from '@/components/ui/states';
import { awaitsCode } from '@/lib/features/email-login/awaited';
import { loginDialogOpen } from '@/lib/platform/identity/session';
import { useSession } from '@/lib/platform/identity/use-session';
import { isMembersPage, routes } from '@/lib/shared/routes';
import { LoginFailure } from './login-failure';

// The condition is settled at build, so a real site carries no trace of the local form.
const SignIn =
  process.env.BUILT_FOR === 'local'
    ? lazyPart(() => import('./local-sign-in'))
    : lazyPart(() => import('./google-sign-in'));

const AskForLink = lazyPart(() => import('./ask-for-link'));

/** Google's popup hangs inside Facebook's and Instagram's browsers. */
const popupHangs = (): boolean =>
  /FBA[NV]|FB_IAB|Instagram/.test(navigator.userAgent);

const close = (): void => loginDialogOpen.set(false);

export default function LoginDialog(): ReactNode {
  const session = useSession();
  const [byLink, setByLink] = useState(() => popupHangs() || awaitsCode());
  const router = useRouter();
  const pathname = usePathname();

  useEffect(() => {
    if (session.state !== 'signed-in') return;
    close();
    // The page of an emailed link knows where it leads.
    if (!isMembersPage(pathname) && pathname !== routes.signIn)
      router.push(routes.directory);
  }, [session.state, pathname, router]);

  // They are in already, so Login opens the question of their name again.
  if (session.state === 'naming') return null;
  return (
    <Dialog title="Login" onClose={close}>
      <div className="flex flex-col gap-5">
        <LoginFailure />
        {session.state === 'checking' && <Notice>Logging you in...</Notice>}
        {byLink ? (
          <AskForLink fallback={<Loading />} />
        ) : (
          <SignIn fallback={<Loading />} />
        )}
        <Button look="secondary" onClick={() => setByLink(!byLink)}>
          {byLink ? 'Use another way' : 'Get a link by email instead'}
        </Button>
        <p className="text-base text-muted">
          Your first login makes you a public profile, which you can change or
          hide.{' '}
          <Link href={routes.privacy} className="link" onClick={close}>
            How we treat your data
          </Link>
        </p>
      </div>
    </Dialog>
  );
}

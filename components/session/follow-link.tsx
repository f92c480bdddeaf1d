'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { ButtonRow, Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { Loading } from '@/components/ui/states';
import { useHydrated } from '@/lib/platform/browser/use-hydrated';
import { useForm } from '@/lib/platform/http/use-form';
import { loginDialogOpen } from '@/lib/platform/identity/session';
import { useSession } from '@/lib/platform/identity/use-session';
import {
  askedEmail,
  followLink,
  linkDestination,
} from '@/lib/site/session/email-link';
import { loadSession } from '@/lib/site/session/load';
import { EmailField } from './email-field';
import { LoginFailure } from './login-failure';

/** It waits for a press, because mail scanners open links and a link works once. */
function LinkForm({ onFollowed }: { onFollowed: () => void }): ReactNode {
  const [email] = useState(askedEmail);
  const form = useForm({
    key: 'followLinkForm',
    tabOnly: true,
    initial: { email },
    save: ({ values }) => followLink(values.email).then(onFollowed),
  });
  return (
    <Form error={form.error} onSubmit={form.submit}>
      <EmailField
        hint="The address that the link was sent to."
        error={form.faults.email}
        {...form.text('email')}
      />
      <Button type="submit" className="self-start" busy={form.busy}>
        Continue
      </Button>
    </Form>
  );
}

function LoggedIn({
  name,
  onFollowed,
}: {
  name: string;
  onFollowed: () => void;
}): ReactNode {
  const [switching, setSwitching] = useState(false);
  return (
    <>
      <Notice tone="success">
        You are already logged in as <bdi>{name}</bdi>.
      </Notice>
      <ButtonRow>
        <ButtonLink href={linkDestination()}>Go on to the site</ButtonLink>
        {!switching && (
          <Button look="secondary" onClick={() => setSwitching(true)}>
            This link is for someone else
          </Button>
        )}
      </ButtonRow>
      {switching && <LinkForm onFollowed={onFollowed} />}
    </>
  );
}

function LinkSteps(): ReactNode {
  const session = useSession();
  const router = useRouter();
  // False for someone who was logged in when they came.
  const [loggingIn, setLoggingIn] = useState(false);
  if (!loggingIn && !['checking', 'signed-in'].includes(session.state))
    setLoggingIn(true);
  const done = loggingIn && session.state === 'signed-in';
  useEffect(() => {
    if (done) router.replace(linkDestination());
  }, [done, router]);
  useEffect(loadSession, []);
  const onFollowed = (): void => setLoggingIn(true);

  if (done || session.state === 'checking') return <Loading />;
  if (session.state === 'signed-in')
    return (
      <LoggedIn name={session.member.displayName} onFollowed={onFollowed} />
    );
  if (session.state === 'naming')
    return (
      <Notice
        action={
          <Button onClick={() => loginDialogOpen.set(true)}>
            Give my name
          </Button>
        }
      >
        Your link worked. To finish joining, tell us your name.
      </Notice>
    );
  return (
    <>
      <LoginFailure />
      {session.state === 'failed' && session.retry ? (
        <p>Your link worked, so you need no new one.</p>
      ) : (
        <LinkForm onFollowed={onFollowed} />
      )}
    </>
  );
}

export function FollowLink(): ReactNode {
  return (
    <div className="flex flex-col gap-5">
      {useHydrated() ? <LinkSteps /> : <Loading />}
    </div>
  );
}

'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Form } from '@/components/ui/form';
import { Notice } from '@/components/ui/notice';
import { Loading } from '@/components/ui/states';
import { useFields } from '@/lib/platform/browser/use-fields';
import { useHydrated } from '@/lib/platform/browser/use-hydrated';
import { useAction } from '@/lib/platform/http/use-action';
import { useSession } from '@/lib/platform/identity/use-session';
import {
  askedEmail,
  followLink,
  linkDestination,
} from '@/lib/site/session/email-link';
import { EmailField } from './email-field';

function LinkForm(): ReactNode {
  const fields = useFields(() => ({ email: askedEmail() }));
  const [followed, setFollowed] = useState(false);
  const { run, busy, error } = useAction(async () => {
    await followLink(fields.values.email);
    setFollowed(true);
  });
  const session = useSession();
  const router = useRouter();
  const done = followed && session.state === 'signed-in';
  useEffect(() => {
    if (done) router.replace(linkDestination());
  }, [done, router]);

  // It waits for a press, because mail scanners open links and a link works once.
  return (
    <Form error={error} onSubmit={run}>
      {session.state === 'failed' && (
        <Notice tone="error">{session.message}</Notice>
      )}
      <EmailField
        hint="The address that the link was sent to."
        error={error?.fields.email}
        {...fields.text('email')}
      />
      <Button
        type="submit"
        className="self-start"
        busy={busy || done || (followed && session.state === 'checking')}
      >
        Continue
      </Button>
    </Form>
  );
}

export function FollowLink(): ReactNode {
  return useHydrated() ? <LinkForm /> : <Loading />;
}

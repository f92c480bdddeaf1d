'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { Failed, Loading } from '@/components/ui/states';
import { conversationWith } from '@/lib/features/conversations/client';
import type { AppError } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';

/** Leads on to the conversation with one member. It has an address, so that a page with no script can link to it. */
export function Opening({
  title,
  uid,
}: {
  title: string;
  uid: string;
}): ReactNode {
  const router = useRouter();
  const [error, setError] = useState<AppError>();
  useEffect(() => {
    if (error) return;
    let wanted = true;
    conversationWith(uid).then(
      ({ id }) => wanted && router.replace(routes.room(id)),
      setError,
    );
    return () => void (wanted = false);
  }, [uid, error, router]);

  if (!error) return <Loading />;
  return (
    <Page width="list">
      <PageHeading title={title} />
      {error.code === 'unavailable' ? (
        <Failed message={error.message} onRetry={() => setError(undefined)} />
      ) : (
        <Notice
          action={
            <ButtonLink href={routes.rooms}>Your conversations</ButtonLink>
          }
        >
          {error.message}
        </Notice>
      )}
    </Page>
  );
}

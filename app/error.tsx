'use client';

import type { ReactNode } from 'react';
import { Page, PageHeading } from '@/components/ui/page';
import { Failed } from '@/components/ui/states';
import { unavailable } from '@/lib/shared/errors';

export default function ErrorPage({
  error,
}: {
  /** Next hides a server's error behind a digest. One from the browser has none. */
  error: Error & { digest?: string };
}): ReactNode {
  return (
    <Page width="text">
      <PageHeading title="This page could not be shown" />
      <Failed
        message={
          error.digest
            ? unavailable().message
            : 'Your connection may have dropped, or the site may have been updated. Please try again.'
        }
        onRetry={() => location.reload()}
      />
    </Page>
  );
}

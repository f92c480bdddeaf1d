'use client';

import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { Failed, Loading } from '@/components/ui/states';
import { handleKey } from '@/lib/features/profiles/handle';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { OwnBlog } from './own-blog';

export function PostManager({ handle }: { handle: string }): ReactNode {
  const me = useMember();
  const current = handleKey(handle) === handleKey(me.handle);
  // A bookmark may hold a name that its owner has since changed.
  const { data, error, mutate } = useApi<{ own: boolean }>(
    current ? null : `/api/profile/handle?${new URLSearchParams({ handle })}`,
  );
  if (current || data?.own) return <OwnBlog />;

  return (
    <Page width="list">
      <PageHeading title="Manage Blogs" />
      {error && <Failed message={error.message} onRetry={mutate} />}
      {!data && !error && <Loading />}
      {data && (
        <Notice
          tone="error"
          action={
            <ButtonLink href={routes.manageBlogs(me.handle)}>
              Go to your own
            </ButtonLink>
          }
        >
          You can only manage your own blogs!
        </Notice>
      )}
    </Page>
  );
}

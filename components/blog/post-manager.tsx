'use client';

import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, ButtonLink } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { Failed, Loading } from '@/components/ui/states';
import type { Post } from '@/lib/features/blog/post';
import {
  type Edit,
  interruptedEdit,
  markOpen,
  startEdit,
  takeOver,
} from '@/lib/features/blog/unsaved';
import { handleKey } from '@/lib/features/profiles/handle';
import { useApi } from '@/lib/platform/http/use-api';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { OwnPosts } from './own-posts';
import { PostForm } from './post-form';
import { UnsavedPosts } from './unsaved-posts';

function OwnBlog(): ReactNode {
  const { uid, displayName } = useMember();
  const [edit, setEdit] = useState(() => {
    const interrupted = interruptedEdit(uid);
    return interrupted && takeOver(uid, interrupted);
  });
  const [saved, setSaved] = useState<Post | 'deleted'>();
  const router = useRouter();

  useEffect(() => {
    if (edit) markOpen(edit);
  }, [edit]);

  function show(next?: Edit): void {
    if (!next) markOpen();
    setEdit(next);
    setSaved(undefined);
  }

  function changed(post: Post | 'deleted'): void {
    show();
    setSaved(post);
    // The browser keeps pages that it has shown, and one may be this post's.
    router.refresh();
  }

  return (
    <Page>
      <PageHeading
        title={
          <>
            <bdi>{displayName}</bdi>&apos;s Blogs
          </>
        }
      >
        <Button onClick={() => show(startEdit())}>Create Blog</Button>
      </PageHeading>
      <div className="flex flex-col gap-6">
        {saved && (
          <Notice tone="success">
            {saved === 'deleted' ? (
              'Your post is deleted.'
            ) : saved.slug ? (
              <>
                Your post is published.{' '}
                <Link href={routes.post(saved.slug)} className="link">
                  View it
                </Link>
              </>
            ) : (
              'Your draft is saved. Only you can see it.'
            )}
          </Notice>
        )}
        {!edit && (
          <UnsavedPosts onResume={(unsaved) => show(takeOver(uid, unsaved))} />
        )}
        <OwnPosts
          onEdit={(post) => show(startEdit(post))}
          onDeleted={() => changed('deleted')}
        />
      </div>
      {edit && (
        <PostForm
          key={edit.editor}
          start={edit}
          onClose={(post) => (post ? changed(post) : show())}
        />
      )}
    </Page>
  );
}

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

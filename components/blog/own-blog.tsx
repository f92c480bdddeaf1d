import { useRouter, useSearchParams } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Link } from '@/components/ui/link';
import { News } from '@/components/ui/news';
import { Page, PageHeading } from '@/components/ui/page';
import { Failed, Loading } from '@/components/ui/states';
import { readOwnPost } from '@/lib/features/blog/client';
import { spelledOut } from '@/lib/features/blog/local-moment';
import type { Post } from '@/lib/features/blog/post';
import {
  type Edit,
  interruptedEdit,
  markOpen,
  startEdit,
  takeOver,
} from '@/lib/features/blog/unsaved';
import { useAction } from '@/lib/platform/http/use-action';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { OwnPosts } from './own-posts';
import { PostForm } from './post-form';
import { UnsavedPosts } from './unsaved-posts';

type Change = Post | 'deleted';

function Receipt({ change }: { change: Change }): ReactNode {
  if (change === 'deleted') return 'Your post is deleted.';
  if (change.publishAt)
    return `Your post is scheduled for ${spelledOut(change.publishAt)}.`;
  if (!change.slug) return 'Your draft is saved. Only you can see it.';
  return (
    <>
      Your post is published.{' '}
      <Link href={routes.post(change.slug)} className="link">
        View it
      </Link>
    </>
  );
}

/** Fetches the post whose own page has sent its author here to edit it. */
function AskedPost({
  id,
  onRead,
}: {
  id: string;
  onRead: (post: Post) => void;
}): ReactNode {
  const { run, error } = useAction(async () => onRead(await readOwnPost(id)));
  const read = useEffectEvent(run);
  useEffect(() => void read(), [id]);
  return error ? <Failed message={error.message} onRetry={run} /> : <Loading />;
}

export function OwnBlog(): ReactNode {
  const { uid, displayName } = useMember();
  const asked = useSearchParams().get('edit');
  const [edit, setEdit] = useState(() => interruptedEdit(uid));
  const [closed, setClosed] = useState<string>();
  const [change, setChange] = useState<Change>();
  const [changes, setChanges] = useState(0);
  const router = useRouter();

  useEffect(() => {
    if (edit || !asked) markOpen(edit);
  }, [edit, asked]);

  // The browser keeps pages that it has shown, and one may be this post's.
  useEffect(() => {
    if (changes > 0) router.refresh();
  }, [changes, router]);

  function open(next?: Edit): void {
    setEdit(next);
    setChange(undefined);
  }

  function changed(what: Change, editor?: string): void {
    // A slow save may end after another form has been opened.
    setEdit((now) => (now?.editor === editor ? undefined : now));
    setClosed(undefined);
    setChange(what);
    setChanges((count) => count + 1);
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
        <Button onClick={() => open(startEdit())}>Create Blog</Button>
      </PageHeading>
      <div className="flex flex-col gap-6">
        {asked && !edit && (
          <AskedPost
            id={asked}
            onRead={(post) => setEdit((now) => now ?? startEdit(post))}
          />
        )}
        {change && (
          <News key={`receipt-${changes}`} tone="success">
            <Receipt change={change} />
          </News>
        )}
        {!edit && (
          <UnsavedPosts
            key={changes}
            closed={closed}
            onResume={(editor) => open(takeOver(uid, editor))}
          />
        )}
        <OwnPosts
          onEdit={(post) => open(startEdit(post))}
          onPublished={(post) => changed(post)}
          onDeleted={() => changed('deleted')}
        />
      </div>
      {edit && (
        <PostForm
          key={edit.editor}
          start={edit}
          onSaved={(post) => changed(post, edit.editor)}
          onClose={() => {
            setClosed(edit.editor);
            setEdit(undefined);
          }}
        />
      )}
    </Page>
  );
}

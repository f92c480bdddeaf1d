import { type ReactNode, useEffect, useState } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Button } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { ANCHOR, threadIn } from '@/lib/features/comments/address';
import type {
  CommentView,
  DiscussionView,
} from '@/lib/features/comments/schema';
import { callApi } from '@/lib/platform/http/member-client';
import { useApi, usePagedApi } from '@/lib/platform/http/use-api';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { CommentForm } from './comment-form';
import { Threads } from './threads';

export default function Discussion({ post }: { post: string }): ReactNode {
  const [thread, setThread] = useState(() => threadIn(location.hash));
  const [posted, setPosted] = useState(false);
  const address = `/api/posts/${post}`;
  const list = usePagedApi<CommentView>(
    `${address}/comments`,
    thread ? { thread } : {},
  );
  const { data: state, mutate } = useApi<DiscussionView>(
    `${address}/discussion`,
  );
  const closed = state?.closed ?? false;
  useNudges(list.refresh);

  const arrived = Boolean(thread && list.items);
  useEffect(() => {
    if (arrived) document.getElementById(ANCHOR)?.scrollIntoView();
  }, [arrived]);

  return (
    <div className="flex flex-col gap-5">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="text-2xl">Comments</h2>
        {state?.mayClose && (
          <ButtonRow>
            <ActionButton
              action={() =>
                callApi('PUT', `${address}/discussion`, {
                  closed: !closed,
                }).then(() => mutate())
              }
            >
              {closed ? 'Reopen comments' : 'Close comments'}
            </ActionButton>
          </ButtonRow>
        )}
      </div>
      {closed && <Notice>Comments on this post are closed.</Notice>}
      {thread ? (
        <Notice
          action={
            <Button look="secondary" onClick={() => setThread('')}>
              Show all comments
            </Button>
          }
        >
          This is one comment and its replies.
        </Notice>
      ) : (
        !closed && (
          <div onInput={() => setPosted(false)}>
            <CommentForm
              post={post}
              onChange={list.refresh}
              onSaved={() => setPosted(true)}
            />
          </div>
        )
      )}
      {posted && <News tone="success">Your comment has been posted.</News>}
      <Threads
        post={post}
        list={list}
        closed={closed}
        empty={
          thread
            ? 'That comment is no longer here.'
            : 'There are no comments yet.'
        }
      />
    </div>
  );
}

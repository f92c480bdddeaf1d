import { Fragment, type ReactNode, useState } from 'react';
import { News } from '@/components/ui/news';
import { PagedItems } from '@/components/ui/paged-items';
import type { CommentView } from '@/lib/features/comments/schema';
import type { PagedList } from '@/lib/platform/http/use-api';
import { CommentForm } from './comment-form';
import { MemberComment } from './member-comment';

interface ThreadsProps {
  post: string;
  list: PagedList<CommentView>;
  closed: boolean;
  empty: string;
}

interface Writing {
  as: 'answering' | 'editing';
  on: CommentView;
}

export function Threads({
  post,
  list,
  closed,
  empty,
}: ThreadsProps): ReactNode {
  const [writing, setWriting] = useState<Writing>();
  const [replied, setReplied] = useState<string>();
  const listed = list.items?.find(({ id }) => id === writing?.on.id);

  function finish({ as, on }: Writing): void {
    setWriting(undefined);
    if (as === 'editing') return;
    setReplied(on.id);
    // The reply may have landed just past the end of the page.
    if (list.hasMore && list.items?.at(-1)?.thread === on.thread)
      list.loadMore();
  }

  const form = writing && (
    <CommentForm
      key={`${writing.as}/${writing.on.id}`}
      post={post}
      {...{ [writing.as]: listed ?? writing.on }}
      onChange={list.refresh}
      onSaved={() => finish(writing)}
      onCancel={() => setWriting(undefined)}
    />
  );
  return (
    <>
      {form && list.items && !listed && (
        <>
          <News>
            The comment that you were writing under is no longer shown here.
            Your words are below.
          </News>
          {form}
        </>
      )}
      <PagedItems list={list} empty={empty}>
        {(comments) => (
          <ol>
            {comments.map((on, at) => (
              <Fragment key={on.id}>
                {on.reply && comments[at - 1]?.thread !== on.thread && (
                  <li className="mt-5 border-t border-line pt-5 text-muted italic">
                    This comment is no longer here.
                  </li>
                )}
                <MemberComment
                  comment={on}
                  onReply={
                    closed
                      ? undefined
                      : () => setWriting({ as: 'answering', on })
                  }
                  onEdit={() => setWriting({ as: 'editing', on })}
                  onChange={list.refresh}
                >
                  {on === listed
                    ? form
                    : on.id === replied && (
                        <News tone="success">Your reply has been posted.</News>
                      )}
                </MemberComment>
              </Fragment>
            ))}
          </ol>
        )}
      </PagedItems>
    </>
  );
}

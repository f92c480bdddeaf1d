import { useEffect, useState } from 'react';
import type { SWRResponse } from 'swr';
import { watchChildren, watchValue } from '@/lib/firebase/browser-database';
import type { Child } from '@/lib/firebase/node-query';
import { parseChildren } from '@/lib/firebase/records';
import { useApi } from '@/lib/platform/http/use-api';
import type { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { pageOf, type Post, postSchema } from './post';

interface OwnPosts {
  /** Undefined until they arrive. */
  posts?: Post[];
  failure?: { message: string; onRetry: () => void };
  showOlder?: () => void;
  showNewer?: () => void;
}

const DENIED = {
  message: 'Your posts could not be read.',
  onRetry: () => location.reload(),
};

const newestFirst = (children: Child[]): Post[] =>
  parseChildren(postSchema, 'blogPosts', children).reverse();

/** The rules let a browser read only its newest page. The server reads the others, again after each change. */
function useOlderPosts(before?: string): SWRResponse<Paged<Post>, AppError> {
  const older = useApi<Paged<Post>>(
    before ? `/api/posts?${new URLSearchParams({ before })}` : null,
  );
  const { mutate } = older;
  useEffect(
    () => (before ? watchValue('feedVersion', () => void mutate()) : undefined),
    [before, mutate],
  );
  return older;
}

/** One page of a member's published posts, live. */
export function useOwnPosts(uid: string): OwnPosts {
  const [starts, setStarts] = useState<string[]>([]);
  const [newest, setNewest] = useState<Paged<Post>>();
  const [denied, setDenied] = useState(false);
  const before = starts.at(-1);
  const { data: older, error, mutate } = useOlderPosts(before);

  useEffect(
    () =>
      watchChildren(
        'blogPosts',
        {
          orderBy: 'authorKey',
          startAt: { value: `${uid}/` },
          endAt: { value: `${uid}/~` },
          last: LIMITS.postPage + 1,
        },
        (children) => setNewest(pageOf(newestFirst(children))),
        () => setDenied(true),
      ),
    [uid],
  );

  const { items: posts, next } = (before ? older : newest) ?? {};
  return {
    posts,
    failure: denied
      ? DENIED
      : error && { message: error.message, onRetry: () => void mutate() },
    showOlder: next ? () => setStarts([...starts, next]) : undefined,
    showNewer: before ? () => setStarts(starts.slice(0, -1)) : undefined,
  };
}

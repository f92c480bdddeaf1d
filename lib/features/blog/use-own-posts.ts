import { useEffect, useState } from 'react';
import { watchChildren } from '@/lib/firebase/browser-database';
import type { Child } from '@/lib/firebase/node-query';
import { parseChildren } from '@/lib/firebase/records';
import { LIMITS } from '@/lib/shared/limits';
import { type Post, postSchema } from './post';

interface OwnPosts {
  /** Undefined until they arrive. */
  posts?: Post[];
  drafts: Post[];
  denied: boolean;
  showOlder?: () => void;
  showNewer?: () => void;
}

const newestFirst = (place: string, children: Child[]): Post[] =>
  parseChildren(postSchema, place, children).reverse();

/** A member's drafts and one page of their posts, live. */
export function useOwnPosts(uid: string): OwnPosts {
  const [starts, setStarts] = useState<string[]>([]);
  const [posts, setPosts] = useState<Post[]>();
  const [drafts, setDrafts] = useState<Post[]>([]);
  const [denied, setDenied] = useState(false);
  const start = starts.at(-1) ?? '~';

  useEffect(
    () =>
      watchChildren(
        'blogPosts',
        {
          orderBy: 'authorKey',
          startAt: { value: `${uid}/` },
          endAt: { value: `${uid}/${start}` },
          last: LIMITS.postPage + 1,
        },
        (children) => setPosts(newestFirst('blogPosts', children)),
        () => setDenied(true),
      ),
    [uid, start],
  );

  useEffect(
    () =>
      watchChildren(
        `blogDrafts/${uid}`,
        { orderBy: 'updatedAt', last: LIMITS.draftList },
        (children) => setDrafts(newestFirst('blogDrafts', children)),
      ),
    [uid],
  );

  const older = posts?.[LIMITS.postPage];
  return {
    posts: posts?.slice(0, LIMITS.postPage),
    drafts,
    denied,
    showOlder: older && (() => setStarts([...starts, older.sortKey])),
    showNewer:
      starts.length > 0 ? () => setStarts(starts.slice(0, -1)) : undefined,
  };
}

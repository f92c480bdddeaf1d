import { useEffect, useState } from 'react';
import { watchChildren } from '@/lib/firebase/browser-database';
import type { Bound, NodeQuery } from '@/lib/firebase/node-query';
import { parseChildren } from '@/lib/firebase/records';
import { LIMITS } from '@/lib/shared/limits';
import { type Post, postSchema } from './post';

interface OwnDrafts {
  /** Those that are scheduled, soonest first, and then the rest, newest first. */
  drafts: Post[];
  showOlderDrafts?: () => void;
  showNewerDrafts?: () => void;
}

const watchDrafts = (
  uid: string,
  query: Pick<NodeQuery, 'orderBy' | 'startAt' | 'endBefore'>,
  listener: (drafts: Post[]) => void,
): (() => void) =>
  watchChildren(
    `blogDrafts/${uid}`,
    { ...query, last: LIMITS.draftList },
    (children) => listener(parseChildren(postSchema, 'blogDrafts', children)),
  );

/** One page of a member's drafts, live. Those that are scheduled head the first, however old they are. */
export function useOwnDrafts(uid: string): OwnDrafts {
  const [ends, setEnds] = useState<Bound[]>([]);
  const [page, setPage] = useState<Post[]>([]);
  const [scheduled, setScheduled] = useState<Post[]>([]);
  const endBefore = ends.at(-1);

  useEffect(
    () => watchDrafts(uid, { orderBy: 'updatedAt', endBefore }, setPage),
    [uid, endBefore],
  );
  useEffect(
    () =>
      watchDrafts(
        uid,
        { orderBy: 'publishAt', startAt: { value: '' } },
        setScheduled,
      ),
    [uid],
  );

  const oldest = page.length === LIMITS.draftList ? page[0] : undefined;
  const rest = page.filter(({ id }) => !scheduled.some((one) => one.id === id));
  return {
    drafts: [...(endBefore ? [] : scheduled), ...rest.reverse()],
    showOlderDrafts:
      oldest &&
      (() => setEnds([...ends, { value: oldest.updatedAt, key: oldest.id }])),
    showNewerDrafts: endBefore && (() => setEnds(ends.slice(0, -1))),
  };
}

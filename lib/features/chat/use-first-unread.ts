import { useEffect, useState } from 'react';
import { useStore } from '@/lib/platform/browser/use-store';
import { LIMITS } from '@/lib/shared/limits';
import { useRoom } from './use-room';
import { useReadMark } from './use-unread';

/** Someone who has missed more than this starts at the newest message instead. */
const FARTHEST_BACK = 5 * LIMITS.chatPage;

interface FirstUnread {
  /** False until the list reaches back to where it should open. */
  ready: boolean;
  /** Undefined when nothing was unread on opening, or while that message is not loaded. */
  id?: string;
}

export function useFirstUnread(uid: string): FirstUnread {
  const { feed } = useRoom();
  const { entries, older, openedAt } = useStore(feed.list);
  const { atFirst: readUpTo } = useReadMark(uid);
  const [ready, setReady] = useState(false);

  const loaded = entries !== undefined && readUpTo !== undefined;
  // A newcomer has no mark, and nothing counts as missed.
  const reached =
    !readUpTo || older === 'none' || (entries?.[0]?.timestamp ?? 0) <= readUpTo;
  const catchingUp = loaded && !reached && entries.length < FARTHEST_BACK;
  if (loaded && !catchingUp && !ready) setReady(true);
  useEffect(() => {
    if (catchingUp && !ready) feed.loadOlder();
  }, [catchingUp, ready, entries, older, feed]);

  if (!readUpTo || !reached) return { ready };
  const first = entries?.find(
    (entry) =>
      entry.uid !== uid &&
      entry.timestamp > readUpTo &&
      entry.timestamp <= openedAt,
  );
  return { ready, id: first?.id };
}

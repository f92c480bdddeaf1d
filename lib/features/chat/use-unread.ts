import { useEffect, useState } from 'react';
import { watchChildren, watchValue } from '@/lib/firebase/browser-database';
import { parseChildren } from '@/lib/firebase/records';
import { END_OF_TIME, messageSchema } from './schema';

/** More than one, since the first after the mark may be the member's own. */
const LOOKED_AT = 10;

export function useUnreadChat(uid: string, watching: boolean): boolean {
  const [mark, setMark] = useState<number>();
  const [unreadAfter, setUnreadAfter] = useState<number>();
  useEffect(
    () =>
      watchValue(`chatState/${uid}/readUpTo`, (value) =>
        setMark(Number(value) || 0),
      ),
    [uid],
  );
  useEffect(() => {
    if (!watching || mark === undefined) return;
    return watchChildren(
      'messages',
      {
        orderBy: 'timestamp',
        startAfter: { value: mark },
        endAt: { value: END_OF_TIME },
        first: LOOKED_AT,
      },
      (children) => {
        const next = parseChildren(messageSchema, 'messages', children);
        setUnreadAfter(
          next.some((each) => each.uid !== uid) ? mark : undefined,
        );
      },
    );
  }, [uid, watching, mark]);
  return watching && mark !== undefined && unreadAfter === mark;
}

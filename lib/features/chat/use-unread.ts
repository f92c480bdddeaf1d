import { useEffect, useRef, useState } from 'react';
import {
  watchChildren,
  watchValue,
  write,
} from '@/lib/firebase/browser-database';
import { parseRecord } from '@/lib/firebase/records';
import { END_OF_TIME, type Message, messageSchema } from './schema';

/** Otherwise each message would cost a write for every reader. */
const MARK_EVERY_MS = 5_000;

const markPath = (uid: string): string => `chatState/${uid}/readUpTo`;

/** The time of the last message that the member has seen, on any device. Undefined while it loads. */
export function useReadMark(uid: string): { now?: number; atFirst?: number } {
  const [mark, setMark] = useState<{ now?: number; atFirst?: number }>({});
  useEffect(
    () =>
      watchValue(markPath(uid), (value) => {
        const now = Number(value) || 0;
        setMark(({ atFirst = now }) => ({ now, atFirst }));
      }),
    [uid],
  );
  return mark;
}

/** Records that the member has read up to a time, while the page is in sight. */
export function useMarkRead(uid: string, timestamp: number | undefined): void {
  const marks = useRef({ onScreen: 0, seen: 0, written: 0 });
  useEffect(() => {
    marks.current.onScreen = timestamp ?? 0;
    if (!document.hidden)
      marks.current.seen = Math.max(marks.current.seen, timestamp ?? 0);
  }, [timestamp]);

  useEffect(() => {
    const mark = marks.current;
    function save(): void {
      if (!document.hidden) mark.seen = Math.max(mark.seen, mark.onScreen);
      if (mark.seen <= mark.written) return;
      mark.written = mark.seen;
      write({ [markPath(uid)]: mark.seen }).catch(console.warn);
    }
    const timer = setInterval(save, MARK_EVERY_MS);
    document.addEventListener('visibilitychange', save);
    addEventListener('pagehide', save);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', save);
      removeEventListener('pagehide', save);
      save();
    };
  }, [uid]);
}

export function useUnreadChat(uid: string, watching: boolean): boolean {
  const { now: readUpTo } = useReadMark(uid);
  const [latest, setLatest] = useState<Message | null>(null);
  useEffect(() => {
    if (!watching) return;
    return watchChildren(
      'messages',
      { orderBy: 'timestamp', endAt: { value: END_OF_TIME }, last: 1 },
      ([child]) =>
        setLatest(
          child
            ? parseRecord(messageSchema, 'messages', child.key, child.value)
            : null,
        ),
    );
  }, [watching]);
  return (
    watching &&
    latest !== null &&
    readUpTo !== undefined &&
    latest.uid !== uid &&
    latest.timestamp > readUpTo
  );
}

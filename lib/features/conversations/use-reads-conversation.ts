import { useEffect } from 'react';
import { useRoom } from '@/lib/features/chat/use-room';
import { useStore } from '@/lib/platform/browser/use-store';
import { useReadsNotices } from '@/lib/platform/http/use-reads-notices';

/** Keeps the bell quiet about the conversation on the screen. A notice that is made a moment later goes by the read mark. */
export function useReadsConversation(): void {
  const { id, place, feed } = useRoom();
  const seen = useStore(place.seen);
  const { entries } = useStore(feed.list);
  useEffect(() => place.save(), [place, seen]);
  useReadsNotices('direct', id, entries && place.unread().length === 0 && seen);
}

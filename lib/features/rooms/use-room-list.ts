import { useEffect, useState } from 'react';
import type { RoomRecord } from '@/lib/features/chat/access';
import { ROOM_LIMITS } from '@/lib/features/chat/limits';
import { statePath } from '@/lib/features/chat/paths';
import { write } from '@/lib/firebase/browser-database';
import { useMember } from '@/lib/platform/identity/use-session';
import { watchRooms } from './watch-rooms';
import { type RoomNews, watchUnread } from './watch-unread';

/** Undefined until the whole list has arrived. */
export function useRoomList(): RoomRecord[] | undefined {
  const { uid, role } = useMember();
  const [rooms, setRooms] = useState<RoomRecord[]>();
  useEffect(() => watchRooms({ uid, role }, setRooms), [uid, role]);
  return rooms;
}

export function useRoomNews(room: string): RoomNews | undefined {
  const { uid } = useMember();
  const [news, setNews] = useState<RoomNews>();
  useEffect(
    () => watchUnread(uid, room, ROOM_LIMITS.counted, setNews),
    [uid, room],
  );
  return news;
}

/** It shows at once, and is undone on the screen if it is refused. */
export function setMuted(uid: string, room: string, muted: boolean): void {
  write({ [`${statePath(uid, room)}/muted`]: muted || null }).catch(
    console.warn,
  );
}

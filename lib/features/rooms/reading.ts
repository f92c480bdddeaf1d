import 'server-only';
import type { RoomRecord } from '@/lib/features/chat/access';
import { ROOM_LIMITS } from '@/lib/features/chat/limits';
import { MAIN_ROOM, messagesPath } from '@/lib/features/chat/paths';
import { chatState, roomState } from '@/lib/features/chat/records';
import { queryNodes } from '@/lib/firebase/nodes';
import { readContent } from '@/lib/platform/content/read';
import type { Member } from '@/lib/platform/identity/schema';
import { memberRooms, rooms } from './records';
import { roomsFor } from './server';
import { afterMark, byName, countUnread, rolesOf, type Unread } from './unread';

/** What they may read besides the main room and their conversations, archived rooms included. */
export async function roomsOf(member: Member): Promise<RoomRecord[]> {
  if (member.status !== 'active') return [];
  const seats = await memberRooms.query(
    { orderBy: 'joinedAt', startAt: { value: 0 }, last: ROOM_LIMITS.rooms },
    member.uid,
  );
  const found = await Promise.all([
    ...rolesOf(member).map(roomsFor),
    ...seats.map(async ({ id }) => (await rooms.read(id)) ?? []),
  ]);
  return found.flat().sort(byName);
}

export interface UnreadRoom extends Unread {
  id: string;
  name: string;
}

/** The unmuted rooms that hold something unread, the main room first. */
export async function unreadRooms(member: Member): Promise<UnreadRoom[]> {
  if (member.status !== 'active') return [];
  const { uid } = member;
  const [{ community }, others] = await Promise.all([
    readContent(),
    roomsOf(member),
  ]);
  const counted = await Promise.all(
    [
      { id: MAIN_ROOM, name: community.chatTitle },
      ...others.filter(({ archived }) => !archived),
    ].map(async ({ id, name }) => {
      const state = await (id ? roomState.read(uid, id) : chatState.read(uid));
      if (state?.muted) return [];
      const page = await queryNodes(
        messagesPath(id),
        afterMark(state?.readUpTo ?? 0, ROOM_LIMITS.counted),
      );
      return { id, name, ...countUnread(uid, page, ROOM_LIMITS.counted) };
    }),
  );
  return counted.flat().filter(({ unread }) => unread > 0);
}

import { type RoomRecord, roomSchema } from '@/lib/features/chat/access';
import { ROOM_LIMITS } from '@/lib/features/chat/limits';
import { watchChildren, watchValue } from '@/lib/firebase/browser-database';
import { parseChildren, parseRecord } from '@/lib/firebase/records';
import type { Member } from '@/lib/platform/identity/schema';
import { byName, rolesOf } from './unread';

type Stop = () => void;

/** Keeps one watcher running for each of a changing set of ids. */
export function watchEach(
  watch: (id: string) => Stop,
): (ids: string[]) => void {
  const stops = new Map<string, Stop>();
  return (ids) => {
    for (const [id, stop] of stops) {
      if (ids.includes(id)) continue;
      stops.delete(id);
      stop();
    }
    for (const id of ids) {
      if (stops.has(id)) continue;
      // A watcher can answer at once, and so come back here.
      stops.set(id, () => undefined);
      stops.set(id, watch(id));
    }
  };
}

/** The rooms that a member may read, by name, besides the main room and their conversations. */
export function watchRooms(
  member: Pick<Member, 'uid' | 'role'>,
  listener: (rooms: RoomRecord[]) => void,
): Stop {
  const roles = rolesOf(member);
  /** By role, and by seat. */
  const parts = new Map<string, RoomRecord[]>();
  let seats: string[] | undefined;

  function tell(): void {
    if (!seats) return;
    const found = [...roles, ...seats.map((id) => `/${id}`)].map((part) =>
      parts.get(part),
    );
    if (!found.every((part) => part !== undefined)) return;
    // For a moment, a room whose audience changes is in two parts.
    const byId = new Map(found.flat().map((room) => [room.id, room]));
    listener([...byId.values()].sort(byName));
  }
  function take(part: string, rooms: RoomRecord[]): void {
    parts.set(part, rooms);
    tell();
  }

  const followSeats = watchEach((id) =>
    watchValue(
      `rooms/${id}`,
      (value) => {
        const room = parseRecord(roomSchema, 'rooms', id, value);
        take(`/${id}`, room ? [room] : []);
      },
      () => take(`/${id}`, []),
    ),
  );
  const stops = [
    ...roles.map((role) =>
      watchChildren(
        'rooms',
        { orderBy: 'audience', equalTo: role, first: ROOM_LIMITS.rooms },
        (found) => take(role, parseChildren(roomSchema, 'rooms', found)),
        () => take(role, []),
      ),
    ),
    watchChildren(
      `memberRooms/${member.uid}`,
      { orderBy: 'joinedAt', startAt: { value: 0 }, last: ROOM_LIMITS.rooms },
      (found) => {
        seats = found.map(({ key }) => key);
        followSeats(seats);
        tell();
      },
    ),
    () => followSeats([]),
  ];
  return () => stops.forEach((stop) => stop());
}

/** The ids of the conversations that were last written in, the latest last. */
export const watchConversations = (
  uid: string,
  listener: (ids: string[]) => void,
): Stop =>
  watchChildren(
    `memberRooms/${uid}`,
    { orderBy: 'activeAt', startAt: { value: 1 }, last: 10 },
    (found) => listener(found.map(({ key }) => key)),
  );

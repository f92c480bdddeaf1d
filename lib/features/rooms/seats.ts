import 'server-only';
import type { Seat } from '@/lib/features/chat/access';
import { childrenAt } from '@/lib/features/chat/indexes';
import { seatPath } from '@/lib/features/chat/paths';
import type { Changes } from '@/lib/firebase/nodes';
import { memberRooms, roomMembers } from './records';

export async function peopleOf(room: string): Promise<string[]> {
  return (await childrenAt(`${roomMembers.name}/${room}`)).map(
    ({ key }) => key,
  );
}

/** Gives someone a seat, or with null takes it away. `listing` is `activeAt` for a conversation. */
export function seating(
  room: string,
  uid: string,
  seat: Seat | null,
  listing: 'joinedAt' | 'activeAt' = 'joinedAt',
): Changes {
  return {
    [seatPath(room, uid)]: seat,
    [`${memberRooms.name}/${uid}/${room}`]: seat && { [listing]: Date.now() },
  };
}

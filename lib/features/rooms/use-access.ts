import { useEffect, useState } from 'react';
import {
  type Access,
  accessTo,
  type RoomRecord,
  roomSchema,
} from '@/lib/features/chat/access';
import { seatPath } from '@/lib/features/chat/paths';
import { watchValue } from '@/lib/firebase/browser-database';
import { parseRecord } from '@/lib/firebase/records';
import { useMember } from '@/lib/platform/identity/use-session';

interface Door {
  room: RoomRecord | null;
  access: Access;
}

/** A room, and what the member may do there, live. Undefined until that is known. */
export function useAccess(id: string): Door | undefined {
  const { uid, role, status } = useMember();
  const [door, setDoor] = useState<Door>();
  useEffect(() => {
    let stopRoom: (() => void) | undefined;
    // A listener that was refused stays cancelled, so the room is asked for again with each change of seat.
    const stopSeat = watchValue(seatPath(id, uid), (seat) => {
      function show(value: unknown): void {
        const room = parseRecord(roomSchema, 'rooms', id, value);
        setDoor({ room, access: accessTo({ role, status }, room, seat) });
      }
      stopRoom?.();
      stopRoom = watchValue(`rooms/${id}`, show, () => show(null));
    });
    return () => {
      stopSeat();
      stopRoom?.();
    };
  }, [id, uid, role, status]);
  return door;
}

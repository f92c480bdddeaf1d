import 'server-only';
import type { RoomRecord } from '@/lib/features/chat/access';
import { ROOM_LIMITS } from '@/lib/features/chat/limits';
import { ROOM_ID } from '@/lib/features/chat/paths';
import { withLock } from '@/lib/firebase/lock';
import type { Changes } from '@/lib/firebase/nodes';
import { readMembers } from '@/lib/platform/identity/server';
import { type Sequel, writeNodes } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import { rooms } from './records';
import { ROOM_AUDIENCES, type ManagedRoom, type RoomFields } from './schema';
import { peopleOf, seating } from './seats';

// For any feature that keeps a room. The caller checks who may.

export const NO_ROOM = 'There is no such room.';

export const roomsFor = (audience: string): Promise<RoomRecord[]> =>
  rooms.query({
    orderBy: 'audience',
    equalTo: audience,
    first: ROOM_LIMITS.rooms,
  });

/** All but the main room and conversations. */
export async function everyRoom(): Promise<RoomRecord[]> {
  return (await Promise.all(ROOM_AUDIENCES.map(roomsFor))).flat();
}

interface Decision {
  change: Partial<RoomFields & { archived: boolean }>;
  sequels: Sequel[];
}

async function reseating(
  id: string,
  before: string[],
  wanted: string[],
): Promise<Changes> {
  const members = await readMembers(
    wanted.filter((uid) => !before.includes(uid)),
  );
  // Someone whose account has gone since they were chosen gets no seat, which would outlast it.
  const joining = [...members.values()].filter(
    ({ status }) => status !== 'leaving',
  );
  return Object.assign(
    {},
    ...before
      .filter((uid) => !wanted.includes(uid))
      .map((uid) => seating(id, uid, null)),
    ...joining.map(({ uid }) => seating(id, uid, 'write')),
  );
}

/** Makes or changes a room, with no other change in between. `decide` gives null to leave it. */
export async function changeRoom(
  id: string,
  decide: (
    before: ManagedRoom | null,
  ) => Decision | null | Promise<Decision | null>,
): Promise<void> {
  if (!ROOM_ID.test(id))
    throw new AppError(
      'invalid',
      'A room’s id is at most 60 letters, digits and hyphens.',
    );
  await withLock('rooms', async () => {
    const stored = await rooms.read(id);
    const seated = await peopleOf(id);
    // Nobody can be let into a conversation, even if its record is damaged.
    if (stored ? stored.audience === 'direct' : seated.length > 0)
      throw new AppError('not-found', NO_ROOM);
    const before = stored && ({ ...stored, people: seated } as ManagedRoom);
    const decision = await decide(before);
    if (!decision) return;
    if (!before && (await everyRoom()).length >= ROOM_LIMITS.rooms)
      throw new AppError(
        'conflict',
        `There can be ${ROOM_LIMITS.rooms} rooms, archived ones included.`,
      );
    const { name, about, audience, archived, people } = {
      archived: false,
      ...before,
      ...decision.change,
    } as ManagedRoom;
    const updatedAt = Math.max(Date.now(), (before?.updatedAt ?? 0) + 1);
    await writeNodes(
      {
        [`${rooms.name}/${id}`]: { name, about, audience, archived, updatedAt },
        ...(await reseating(id, seated, audience === 'chosen' ? people : [])),
      },
      ...decision.sequels,
    );
  });
}

/** Safe to repeat: a room that exists is left as it is. */
export function makeRoom(
  id: string,
  fields: RoomFields,
  ...sequels: Sequel[]
): Promise<void> {
  return changeRoom(id, (before) =>
    before ? null : { change: fields, sequels },
  );
}

/** Makes the room private to exactly these people. */
export function setPeople(
  id: string,
  people: string[],
  ...sequels: Sequel[]
): Promise<void> {
  return changeRoom(id, (before) => {
    found(before, NO_ROOM);
    return { change: { audience: 'chosen', people }, sequels };
  });
}

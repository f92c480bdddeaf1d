import 'server-only';
import type * as z from 'zod';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers, requireAdmin } from '@/lib/platform/identity/server';
import { AppError, found } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import type { ManagedRoom, saveRoomSchema } from './schema';
import { peopleOf } from './seats';
import { changeRoom, everyRoom, NO_ROOM } from './server';
import { byName } from './unread';
import { deeds } from './wording';

/** All in one page, archived ones last. */
export async function managedRooms(
  actor: Actor,
  only?: string,
): Promise<Paged<ManagedRoom>> {
  requireAdmin(actor);
  const listed = (await everyRoom())
    .filter(({ id }) => !only || id === only)
    .sort((a, b) => Number(a.archived) - Number(b.archived) || byName(a, b));
  const items = await Promise.all(
    listed.map(async (room) => ({
      ...room,
      people: room.audience === 'chosen' ? await peopleOf(room.id) : [],
    })),
  );
  return { items: items as ManagedRoom[], next: null };
}

/** The names of those who have seats, by uid. */
export async function namesIn(
  actor: Actor,
  id: string,
): Promise<Record<string, string>> {
  const [room] = (await managedRooms(actor, id)).items;
  const members = await readMembers(found(room, NO_ROOM).people);
  return Object.fromEntries(
    [...members].map(([uid, { displayName }]) => [uid, displayName]),
  );
}

export async function saveRoom(
  actor: Actor,
  id: string,
  { basedOn, ...change }: z.output<typeof saveRoomSchema>,
): Promise<ManagedRoom> {
  requireAdmin(actor);
  change.people = [...new Set(change.people)];
  await changeRoom(id, async (before) => {
    const done = deeds(before, change, actor.uid);
    // A save whose answer was lost is sent again.
    if (done.length === 0) return null;
    if ((before?.updatedAt ?? null) !== basedOn)
      throw new AppError(
        'conflict',
        'This room has been changed since you opened it. Close this form and open it again to see how it stands.',
      );
    const twin = (await everyRoom()).some(
      (other) =>
        other.id !== id &&
        other.name.toLowerCase() === change.name.toLowerCase(),
    );
    if (twin && before?.name !== change.name) {
      const name = 'Another room has that name. It may be archived.';
      throw new AppError('invalid', name, { name });
    }
    return { change, sequels: done.map((deed) => logLine(actor, ...deed)) };
  });
  return found((await managedRooms(actor, id)).items[0], NO_ROOM);
}

export async function archiveRoom(
  actor: Actor,
  id: string,
  archived: boolean,
): Promise<void> {
  requireAdmin(actor);
  await changeRoom(id, (before) => {
    const room = found(before, NO_ROOM);
    if (room.archived === archived) return null;
    const action = `${archived ? 'archived' : 'brought back'} the room ${room.name}`;
    return { change: { archived }, sequels: [logLine(actor, action)] };
  });
}

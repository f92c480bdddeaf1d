import 'server-only';
import * as z from 'zod';
import type { Offer } from '@/lib/features/chat/mentions';
import { inRoomSchema } from '@/lib/features/chat/requests';
import { mayRead } from '@/lib/features/chat/server';
import { showablePicture } from '@/lib/features/pictures/picture';
import { searchProfiles } from '@/lib/features/profiles/directory';
import { rooms } from '@/lib/features/rooms/records';
import { peopleOf } from '@/lib/features/rooms/seats';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { staffWith } from '@/lib/platform/notices/audiences';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { nameMatches } from '@/lib/shared/text/name-search';

const OFFERED = 6;
/** The directory narrows a search by one word, so the others can empty a page. */
const MOST_PAGES = 4;

export const offerQuerySchema = inRoomSchema.extend({
  q: z.string().max(LIMITS.search).default(''),
});

async function inDirectory(q: string): Promise<string[]> {
  const uids: string[] = [];
  let after: string | undefined;
  for (let page = 0; page < MOST_PAGES; page++) {
    const { items, next } = await searchProfiles({ q, after });
    uids.push(...items.map(({ id }) => id));
    if (!next || uids.length > 2 * OFFERED) break;
    after = next;
  }
  return uids;
}

async function readersOf(room: string, q: string): Promise<string[]> {
  const audience = room ? (await rooms.read(room))?.audience : 'member';
  if (audience === 'member') return inDirectory(q);
  return !audience || audience === 'chosen' || audience === 'direct'
    ? peopleOf(room)
    : (await staffWith(audience)).items;
}

/** A few of the others who can read a room, by name. */
export async function offerNames(
  actor: Actor,
  { room, q }: z.output<typeof offerQuerySchema>,
): Promise<Offer[]> {
  if (!(await mayRead(actor, room)))
    throw new AppError('not-found', 'There is no such room.');
  const people = await readMembers(await readersOf(room, q));
  return [...people.values()]
    .filter(
      ({ uid, status, displayName }) =>
        uid !== actor.uid && status === 'active' && nameMatches(displayName, q),
    )
    .sort((a, b) => a.displayName.localeCompare(b.displayName))
    .slice(0, OFFERED)
    .map(({ uid, displayName, photoURL }) => ({
      uid,
      name: displayName,
      photo: showablePicture(photoURL),
    }));
}

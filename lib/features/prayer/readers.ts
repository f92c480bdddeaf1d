import 'server-only';
import {
  entryInGoodStanding,
  servingClergy,
} from '@/lib/features/clergy/serving';
import type { Actor, Member } from '@/lib/platform/identity/schema';
import { readMember } from '@/lib/platform/identity/server';
import { membersWith } from '@/lib/platform/identity/standing';
import { prayers } from './records';
import { type Ministry, type Prayer, type Readers, stateOf } from './schema';

export const anyClergy = async (): Promise<boolean> =>
  (await servingClergy()).length > 0;

export async function ministryOf({ uid, role }: Actor): Promise<Ministry> {
  if (await entryInGoodStanding(uid)) return 'clergy';
  return role === 'admin' && !(await anyClergy()) ? 'stand-in' : null;
}

export async function readersFor(actor: Actor): Promise<Readers> {
  const [any, ministry] = await Promise.all([anyClergy(), ministryOf(actor)]);
  return { anyClergy: any, ministry };
}

/** The uids of those who read a request for the clergy. */
export async function ministersOf({ standIn }: Prayer): Promise<string[]> {
  const clergy = await servingClergy();
  if (clergy.length > 0 || !standIn) return clergy;
  return (await membersWith('role', 'admin')).map(({ uid }) => uid);
}

export async function isAskedOf(
  actor: Actor,
  { to, standIn }: Prayer,
): Promise<boolean> {
  if (to === 'members') return true;
  const ministry = await ministryOf(actor);
  return ministry === 'clergy' || (ministry === 'stand-in' && standIn);
}

/** A request that those who were asked can see, under the name that they may know. */
export interface Shown {
  prayer: Prayer;
  name: string | null;
}

export function shownAs(prayer: Prayer, asker?: Member | null): Shown | null {
  if (stateOf(prayer) !== 'open') return null;
  if (prayer.uid === null) return { prayer, name: prayer.name || null };
  if (!asker || asker.status === 'leaving') return null;
  // It outlasts a suspension, or an administrator could find its author by suspending people in turn.
  if (!prayer.named) return { prayer, name: null };
  return asker.status === 'active' ? { prayer, name: asker.displayName } : null;
}

export async function shownTo(actor: Actor, id: string): Promise<Shown | null> {
  const prayer = await prayers.read(id);
  if (!prayer || !(await isAskedOf(actor, prayer))) return null;
  return shownAs(prayer, prayer.uid ? await readMember(prayer.uid) : null);
}

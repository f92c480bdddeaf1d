import 'server-only';
import { randomUUID } from 'node:crypto';
import { updateNodes } from '@/lib/firebase/nodes';
import { STAFF } from './schema';

/** Tells the open tabs of the staff, and of one member, to ask again. They also ask when next focused. */
export async function nudge(uid?: string | null): Promise<void> {
  const mark = randomUUID();
  await updateNodes({
    [`nudges/${STAFF}`]: mark,
    ...(uid && { [`nudges/${uid}`]: mark }),
  }).catch(console.warn);
}

/** The same for some members, and not the staff. */
export async function nudgeMembers(uids: string[]): Promise<void> {
  if (uids.length === 0) return;
  const mark = randomUUID();
  await updateNodes(
    Object.fromEntries(uids.map((uid) => [`nudges/${uid}`, mark])),
  ).catch(console.warn);
}

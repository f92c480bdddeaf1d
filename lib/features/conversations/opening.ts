import 'server-only';
import { randomUUID } from 'node:crypto';
import { statePath } from '@/lib/features/chat/paths';
import { memberRooms, rooms } from '@/lib/features/rooms/records';
import type { Changes } from '@/lib/firebase/nodes';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMember } from '@/lib/platform/identity/server';
import { writeNodes } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { hasBlocked, pairKey, withPair } from './pairs';
import { conversations, openingTurns } from './records';
import { accepts, hasBegun, seatsIn } from './seats';

const entering = (room: string, uid: string): Changes => ({
  // It is in neither's list until something is written.
  [`${memberRooms.name}/${uid}/${room}`]: { activeAt: 0 },
  // With no mark, all that came before a first visit would count as read.
  [`${statePath(uid, room)}/readUpTo`]: 1,
});

/** The one conversation of these two, which is made if they have none. */
export async function openConversation(
  actor: Actor,
  uid: string,
): Promise<{ id: string }> {
  if (uid === actor.uid)
    throw new AppError('invalid', 'You cannot write to yourself.');
  const other = await readMember(uid);
  if (other?.status !== 'active')
    throw new AppError('not-found', 'That member cannot be reached.');
  // The same words for a block as for a choice.
  const unwanted = new AppError(
    'forbidden',
    `${other.displayName} is not accepting your private messages.`,
  );

  return withPair(actor.uid, uid, async (pair) => {
    const blocking = await hasBlocked(actor.uid, uid);
    if (blocking && !pair)
      throw new AppError(
        'forbidden',
        `You have blocked ${other.displayName}. You can unblock them on your account page.`,
      );
    if (!blocking && (await hasBlocked(uid, actor.uid))) throw unwanted;
    if (pair && blocking) return { id: pair.room };
    const begun = pair !== null && (await hasBegun(pair));
    if (!begun && !(await accepts(uid, actor))) throw unwanted;
    const state = { blocked: false, begun };
    if (pair) {
      await writeNodes(await seatsIn(pair, state));
      return { id: pair.room };
    }

    const [key, room] = [pairKey(actor.uid, uid), randomUUID()];
    await openingTurns.require(actor.uid, key);
    const made = { room, opener: actor.uid, invited: uid };
    await writeNodes({
      [`${conversations.name}/${key}`]: made,
      ...(await seatsIn(made, state)),
      [`${rooms.name}/${room}`]: { audience: 'direct' },
      ...entering(room, actor.uid),
      ...entering(room, uid),
    });
    return { id: room };
  });
}

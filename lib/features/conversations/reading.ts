import 'server-only';
import { mayRead } from '@/lib/features/chat/server';
import { memberRooms, rooms } from '@/lib/features/rooms/records';
import type { Actor, Member } from '@/lib/platform/identity/schema';
import { readMember } from '@/lib/platform/identity/server';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { needsCaution } from './caution';
import { hasBlocked, otherOf, pairIn } from './pairs';
import type { Pair } from './records';
import type { Conversation, ConversationDetails } from './schema';

async function otherIn(
  pair: Pair | null,
  { uid }: Actor,
): Promise<Member | null> {
  const other = pair && (await readMember(otherOf(pair, uid)));
  return other?.status === 'leaving' ? null : other;
}

const shown = (id: string, other: Member | null): Conversation => ({
  id,
  with: other && {
    uid: other.uid,
    displayName: other.displayName,
    active: other.status === 'active',
  },
});

/** Those in which something has been written, the latest first. */
export async function conversationPage(
  actor: Actor,
  after?: string,
): Promise<Paged<Conversation>> {
  const [time, key] = after?.split('_') ?? [];
  const seats = await memberRooms.query(
    {
      orderBy: 'activeAt',
      startAt: { value: 1 },
      endBefore: after ? { value: Number(time), key } : undefined,
      last: LIMITS.listPage,
    },
    actor.uid,
  );
  const oldest = seats.length === LIMITS.listPage && seats[0];
  return {
    items: await Promise.all(
      seats
        .toReversed()
        .map(async ({ id }) =>
          shown(id, await otherIn(await pairIn(id), actor)),
        ),
    ),
    next: oldest ? `${oldest.activeAt}_${oldest.id}` : null,
  };
}

/** To anyone but the two, it answers as one that does not exist. */
export async function conversationDetails(
  actor: Actor,
  id: string,
): Promise<ConversationDetails> {
  const room = (await mayRead(actor, id)) && (await rooms.read(id));
  if (!room || room.audience !== 'direct')
    throw new AppError('not-found', 'There is no such conversation.');
  const pair = await pairIn(id);
  const other = await otherIn(pair, actor);
  const [blocking, caution] =
    pair && other
      ? await Promise.all([
          hasBlocked(actor.uid, other.uid),
          needsCaution(pair, other),
        ])
      : [false, false];
  return { ...shown(id, other), blocking, caution };
}

import 'server-only';
import { childrenAt } from '@/lib/features/chat/indexes';
import { memberRooms } from '@/lib/features/rooms/records';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMember, readMembers } from '@/lib/platform/identity/server';
import { writeNodes } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { blockKey, hasBlocked, pairIn, withPair } from './pairs';
import { blocks, conversationChoices } from './records';
import { type Boundaries, CONVERSATION_LIMITS } from './schema';
import { hasBegun, reseat, seatsIn } from './seats';

async function blockedBy(uid: string): Promise<string[]> {
  const found = await blocks.query({
    orderBy: 'by',
    equalTo: uid,
    first: CONVERSATION_LIMITS.blocked,
  });
  return found.map(({ whom }) => whom);
}

export async function boundariesOf({ uid }: Actor): Promise<Boundaries> {
  const [choices, people] = await Promise.all([
    conversationChoices.read(uid),
    blockedBy(uid).then(readMembers),
  ]);
  return {
    onlyClergy: choices?.onlyClergy ?? false,
    blocked: [...people.values()]
      .map(({ uid, displayName }) => ({ uid, displayName }))
      .sort((a, b) => a.displayName.localeCompare(b.displayName)),
  };
}

/** It holds for new conversations, and for those that are still empty. The rest go on. */
export async function acceptOnlyClergy(
  { uid }: Actor,
  only: boolean,
): Promise<void> {
  await (only
    ? conversationChoices.merge(uid, { onlyClergy: true })
    : conversationChoices.delete(uid));
  const empty = (await childrenAt(`${memberRooms.name}/${uid}`)).filter(
    ({ value }) => Object(value).activeAt === 0,
  );
  await Promise.all(
    empty.map(async ({ key }) => {
      const pair = await pairIn(key);
      if (pair) await reseat(pair);
    }),
  );
}

async function requireBlockable(by: string, whom: string): Promise<void> {
  if (by === whom) throw new AppError('invalid', 'You cannot block yourself.');
  if (((await readMember(whom))?.status ?? 'leaving') === 'leaving')
    throw new AppError('not-found', 'There is no such member.');
  const blocked = await blockedBy(by);
  if (blocked.length >= CONVERSATION_LIMITS.blocked && !blocked.includes(whom))
    throw new AppError(
      'conflict',
      `You can block ${CONVERSATION_LIMITS.blocked} people. Unblock one on your account page first.`,
    );
}

/** The seats change in the same step, so the rules hold an open tab to it. */
export async function setBlocked(
  { uid: by }: Actor,
  whom: string,
  blocked: boolean,
): Promise<void> {
  if (blocked) await requireBlockable(by, whom);
  await withPair(by, whom, async (pair) => {
    const seats =
      pair &&
      (await seatsIn(pair, {
        blocked: blocked || (await hasBlocked(whom, by)),
        begun: await hasBegun(pair),
      }));
    await writeNodes({
      [`${blocks.name}/${blockKey(by, whom)}`]: blocked ? { by, whom } : null,
      ...seats,
    });
  });
}

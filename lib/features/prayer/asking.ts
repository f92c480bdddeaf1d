import 'server-only';
import { randomUUID } from 'node:crypto';
import type * as z from 'zod';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import { clergyAsked, lapsed, membersAsked, newsAdded } from './jobs';
import { PRAYER_LIMITS } from './limits';
import { anyClergy, isAskedOf } from './readers';
import { askTurns, changeTurns, prayers } from './records';
import {
  type askingSchema,
  type changeSchema,
  type newsSchema,
  type Prayer,
  stateOf,
} from './schema';
import { erasePrayer, idOf, newRequest, opening } from './store';

export const GONE = 'That request is no longer here.';

const lapsing = (id: string, at: number): Sequel =>
  lapsed.tell(id, { id: idOf('lapse', id), at });

async function ownPrayer({ uid }: Actor, id: string): Promise<Prayer> {
  const prayer = await prayers.read(id);
  return found(prayer?.uid === uid ? prayer : null, GONE);
}

/** Sent again after a lost answer, it takes what the form now says. */
export async function ask(
  actor: Actor,
  id: string,
  asked: z.output<typeof askingSchema>,
): Promise<void> {
  const standIn = asked.to === 'clergy' && !(await anyClergy());
  if (standIn && !asked.standIn)
    throw new AppError(
      'conflict',
      'It was not sent. No clergy have an account here just now, so the administrators would read it. Send it again if you agree to that.',
    );
  await askTurns.require(actor.uid, id);
  const fields = { ...asked, standIn };
  const told = (asked.to === 'clergy' ? clergyAsked : membersAsked).tell(id);
  const request = { ...newRequest(id), ...fields, uid: actor.uid };
  if (await prayers.create(id, request, told, lapsing(id, request.lapsesAt)))
    return;
  await prayers.locked(id, async () => {
    const { to } = await ownPrayer(actor, id);
    await prayers.merge(id, fields, ...(to === asked.to ? [] : [told]));
  });
}

export function changePrayer(
  actor: Actor,
  id: string,
  change: z.output<typeof changeSchema>,
): Promise<void> {
  return prayers.locked(id, async () => {
    const prayer = await ownPrayer(actor, id);
    // Closing is never refused.
    if (Object.keys(change).length > Number(change.closed === true))
      await changeTurns.require(actor.uid, randomUUID());
    if (change.closed === false && stateOf(prayer) !== 'open') {
      const open = opening(id);
      await prayers.merge(
        id,
        { ...change, ...open },
        lapsing(id, open.lapsesAt),
      );
    } else if (Object.keys(change).length > 0)
      await prayers.merge(id, {
        ...change,
        ...(change.closed && { openKey: null }),
      });
  });
}

export function addNews(
  actor: Actor,
  id: string,
  piece: z.output<typeof newsSchema>,
): Promise<void> {
  return prayers.locked(id, async () => {
    const prayer = await ownPrayer(actor, id);
    const earlier = prayer.news.filter((each) => each.id !== piece.id);
    if (stateOf(prayer) !== 'open')
      throw new AppError(
        'conflict',
        'This request is not open, so nobody would read your news. Open it again first.',
      );
    if (earlier.length >= PRAYER_LIMITS.news)
      throw new AppError(
        'conflict',
        `A request can have at most ${PRAYER_LIMITS.news} pieces of news. Please make a new request.`,
      );
    await changeTurns.require(actor.uid, piece.id);
    const open = opening(id);
    await prayers.merge(
      id,
      { ...open, news: [...earlier, { ...piece, at: Date.now() }] },
      lapsing(id, open.lapsesAt),
      ...(earlier.length === prayer.news.length ? [newsAdded.tell(id)] : []),
    );
  });
}

/** One's own, or a visitor's that one was asked. */
export async function deletePrayer(actor: Actor, id: string): Promise<void> {
  const prayer = await prayers.read(id);
  if (!prayer) return;
  if (prayer.uid === actor.uid) return erasePrayer(id);
  if (prayer.uid !== null || !(await isAskedOf(actor, prayer)))
    throw new AppError('forbidden', 'You can only delete your own requests.');
  await erasePrayer(id, logLine(actor, 'deleted a visitor’s prayer request'));
}

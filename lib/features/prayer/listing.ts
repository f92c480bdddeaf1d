import 'server-only';
import type * as z from 'zod';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { AppError } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { timeOfSortKey } from '@/lib/shared/time/sort-key';
import { PRAYER_LIMITS } from './limits';
import { anyClergy, ministryOf, type Shown, shownAs } from './readers';
import { prayedMarks, prayers } from './records';
import {
  type Intentions,
  type listQuerySchema,
  type Own,
  type Prayer,
  type PrayerView,
  stateOf,
} from './schema';
import { idOf } from './store';

async function pageAskedOf(
  actor: Actor,
  to: Prayer['to'],
  range: { after?: string; limit?: number },
): Promise<Paged<Prayer>> {
  const ministry = to === 'clergy' && (await ministryOf(actor));
  if (ministry === null)
    throw new AppError('forbidden', 'Only the clergy can read these.');
  return ministry === 'stand-in'
    ? prayers.page('standingIn', { standIn: true, ...range })
    : prayers.page('open', { to, ...range });
}

/** Those with the latest news come first. */
async function openPage(
  ...asked: Parameters<typeof pageAskedOf>
): Promise<Paged<Shown>> {
  const { items, next } = await pageAskedOf(...asked);
  const askers = await readMembers(items.flatMap(({ uid }) => uid ?? []));
  return {
    items: items.flatMap(
      (prayer) => shownAs(prayer, askers.get(prayer.uid ?? '')) ?? [],
    ),
    // All that follow one which has lapsed have lapsed too.
    next: next && timeOfSortKey(next) > Date.now() ? next : null,
  };
}

async function ownPage(actor: Actor, after?: string): Promise<Paged<Shown>> {
  const { items, next } = await prayers.page('of', { uid: actor.uid, after });
  const name = actor.displayName;
  return {
    items: items.map((prayer) => ({
      prayer,
      name: prayer.named ? name : null,
    })),
    next,
  };
}

function ownPart(prayer: Prayer, clergy: boolean): Own {
  const { prayed, lapsesAt, to, standIn } = prayer;
  const instead = standIn ? 'administrators' : 'nobody';
  const readers = to === 'members' || clergy ? to : instead;
  return { prayed, lapsesAt, readers, state: stateOf(prayer) };
}

export async function prayerPage(
  actor: Actor,
  { list, after }: z.output<typeof listQuerySchema>,
): Promise<Paged<PrayerView>> {
  const { items, next } = await (list === 'own'
    ? ownPage(actor, after)
    : openPage(actor, list, { after }));
  const [marks, clergy] = await Promise.all([
    prayedMarks.readMany(items.map(({ prayer }) => idOf(prayer.id, actor.uid))),
    list !== 'members' && anyClergy(),
  ]);
  return {
    items: items.map(({ prayer, name }) => {
      const { id, to, text, news, aloud, at, uid } = prayer;
      return {
        ...{ id, to, text, news, aloud, at, name },
        visitor: uid === null,
        youPrayed: marks.some((mark) => mark.prayer === id),
        own: uid === actor.uid ? ownPart(prayer, clergy) : null,
      };
    }),
    next,
  };
}

/** Every open request, for the service. */
export async function intentions(actor: Actor): Promise<Intentions> {
  const range = { limit: PRAYER_LIMITS.intentions };
  const pages = [
    await openPage(actor, 'clergy', range),
    await openPage(actor, 'members', range),
  ];
  return {
    items: pages
      .flatMap(({ items }) => items)
      .map(({ prayer: { id, text, aloud, news }, name }) => ({
        id,
        text,
        aloud,
        name: aloud ? name : null,
        news: news.at(-1)?.text ?? null,
      })),
    more: pages.some(({ next }) => next),
  };
}

import 'server-only';
import { logLine } from '@/lib/platform/audit/server';
import { currentContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { type ChurchEvent, type EventView, fallsOn } from './event';
import { viewOf } from './published';
import { events } from './records';
import { lastDayOf } from './schedule';
import { type Cancellation, type EventSave } from './schema';

export const NO_EVENT = 'There is no such event.';

/** A year of a weekly event, so that a holiday can be cancelled well ahead. */
const DATES_TO_MANAGE = 53;

export async function eventPage(
  actor: Actor,
  { after, id }: { after?: string; id?: string },
): Promise<Paged<EventView>> {
  requireEditor(actor);
  const { items, next } = id
    ? { items: await events.readMany([id]), next: null }
    : await events.page('latest', { after });
  return { items: items.map((event) => viewOf(event, DATES_TO_MANAGE)), next };
}

type Version = Pick<ChurchEvent, 'updatedAt'>;

/** What another feature stores with a write to an event. */
export type EventSequels = (
  actor: Actor,
  id: string,
  deed: 'created' | 'changed' | 'deleted',
) => Sequel[];

interface Change {
  fields: Partial<ChurchEvent> & { endKey?: string };
  /** For the log. */
  action: string;
}

function change(
  actor: Actor,
  id: string,
  sequels: EventSequels,
  decide: (before: ChurchEvent | null) => Change | null,
): Promise<Version> {
  requireEditor(actor);
  return events.locked(id, async () => {
    const before = await events.read(id);
    const made = decide(before);
    if (!made) return { updatedAt: before?.updatedAt ?? 0 };
    const updatedAt = Math.max(Date.now(), (before?.updatedAt ?? 0) + 1);
    await events.merge(
      id,
      {
        ...made.fields,
        updatedAt,
        changedKey: sortKeyOf(Date.now(), id),
        sequence: before ? before.sequence + 1 : 0,
      },
      logLine(actor, made.action),
      ...sequels(actor, id, before ? 'changed' : 'created'),
    );
    return { updatedAt };
  });
}

export async function saveEvent(
  actor: Actor,
  id: string,
  { basedOn, ...details }: EventSave,
  sequels: EventSequels,
): Promise<Version> {
  requireEditor(actor);
  const { parish } = details;
  const isKnown =
    !parish ||
    (await currentContent()).parishes.some(({ id }) => id === parish);
  return change(actor, id, sequels, (before) => {
    // A retry of a save that landed.
    if (
      before &&
      JSON.stringify({ ...before, ...details }) === JSON.stringify(before)
    )
      return null;
    if (basedOn !== (before?.updatedAt ?? null))
      throw new AppError(
        'conflict',
        'This event was changed while you were editing it. Close this and open it again. What you typed is kept.',
      );
    // An event may keep a parish that has since been removed.
    if (!isKnown && parish !== before?.parish) {
      const message = 'There is no such parish. Choose another, or none.';
      throw new AppError('invalid', message, { parish: message });
    }
    const lastStart = details.repeat === 'once' ? details.date : details.until;
    const lastDay = lastStart ? lastDayOf(details, lastStart) : '9999';
    return {
      fields: { ...details, endKey: `${lastDay} ${id}` },
      action: `${before ? 'changed' : 'created'} the event “${details.title}”`,
    };
  });
}

export function cancelEvent(
  actor: Actor,
  id: string,
  { cancelled, date }: Cancellation,
  sequels: EventSequels,
): Promise<Version> {
  return change(actor, id, sequels, (before) => {
    const event = found(before, NO_EVENT);
    const action = `${cancelled ? 'cancelled' : 'restored'} the event “${event.title}”`;
    if (date && !fallsOn(event, date))
      throw new AppError('invalid', 'The event does not fall on that date.');
    if (!date || event.repeat === 'once')
      return cancelled === event.cancelled
        ? null
        : { fields: { cancelled }, action };
    if (cancelled === event.cancelledDates.includes(date)) return null;
    const others = event.cancelledDates.filter((each) => each !== date);
    return {
      fields: { cancelledDates: cancelled ? [...others, date].sort() : others },
      action: `${action} on ${date}`,
    };
  });
}

export async function deleteEvent(
  actor: Actor,
  id: string,
  sequels: EventSequels,
): Promise<void> {
  requireEditor(actor);
  await events.locked(id, async () => {
    const event = await events.read(id);
    await events.delete(
      id,
      ...(event ? [logLine(actor, `deleted the event “${event.title}”`)] : []),
      ...sequels(actor, id, 'deleted'),
    );
  });
}

/** For members. */
export async function joiningLink(id: string): Promise<{ joinUrl: string }> {
  return { joinUrl: found(await events.read(id), NO_EVENT).joinUrl };
}

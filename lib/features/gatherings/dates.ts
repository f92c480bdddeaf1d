import { type ChurchEvent, fallsOn } from '@/lib/features/events/event';
import { occurrenceOn, timesOn } from '@/lib/features/events/schedule';
import { routes } from '@/lib/shared/routes';
import { HOUR_MS } from '@/lib/shared/time/lengths';
import type { Answer, Details } from './schema';

export const endOf = (event: ChurchEvent, date: string): number =>
  timesOn(event, date)[1].epochMilliseconds;

/** A day before its start, or at nine on the morning before one that has no hour. */
export function reminderTimes(
  event: ChurchEvent,
  date: string,
): [from: number, until: number] {
  const start = timesOn(event, date)[0].epochMilliseconds;
  return [start - (event.allDay ? 15 : 24) * HOUR_MS, start];
}

export function detailsOn(event: ChurchEvent, date: string): Details {
  const { label, cancelled } = occurrenceOn(event, date);
  const { online, venue, address } = event;
  return {
    when: label,
    where: online ? 'Online' : [venue, address].filter(Boolean).join(', '),
    off: cancelled || !fallsOn(event, date),
  };
}

/** As they are now. A date that is gone keeps the words by which the member knew it. */
export function detailsFor(
  event: ChurchEvent | null,
  { date, told }: Answer,
): Details {
  return event && fallsOn(event, date)
    ? detailsOn(event, date)
    : { ...told, off: true };
}

/**
 * The date that an answer is for. It follows an event that happens once, unless that had ended before
 * it was moved, as when last year's is used again. In a series it stays with its date.
 */
export function dateOf(event: ChurchEvent | null, answer: Answer): string {
  const follows =
    event?.repeat === 'once' &&
    answer.once &&
    Math.min(answer.endsAt, endOf(event, event.date)) > event.updatedAt;
  return follows ? event.date : answer.date;
}

export const addressOf = (event: string, date: string): string =>
  `${routes.event(event)}?date=${date}`;

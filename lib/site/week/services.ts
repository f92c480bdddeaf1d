import 'server-only';
import { placeOf } from '@/lib/features/events/event';
import { joiningOf, upcomingEvents } from '@/lib/features/events/published';
import { timesOn } from '@/lib/features/events/schedule';
import { addressOf } from '@/lib/features/gatherings/dates';
import { comingAnswers } from '@/lib/features/gatherings/reading';
import { withGuests } from '@/lib/features/gatherings/wording';
import { type Answer, type Service, WEEK_MS } from './schema';

const MOST_SHOWN = 8;

/** The dates of the next seven days, cancelled ones too, or else the next one that goes ahead. */
export async function nextServices(): Promise<Service[]> {
  const dates = (await upcomingEvents())
    .flatMap((event) =>
      event.upcoming.map((when) => ({
        event,
        when,
        start: timesOn(event, when.date)[0].epochMilliseconds,
        // A series that is cancelled whole would otherwise be news for ever.
        unusual:
          when.date === event.date || (when.cancelled && !event.cancelled),
      })),
    )
    .filter(({ event, unusual }) => unusual || !event.cancelled)
    .sort((a, b) => a.start - b.start);
  const near = dates.filter(({ start }) => start < Date.now() + WEEK_MS);
  // In a full week, the usual round gives way to what is out of the ordinary.
  const kept = near
    .toSorted((a, b) => Number(b.unusual) - Number(a.unusual))
    .slice(0, MOST_SHOWN);
  const next = dates.find(({ when }) => !when.cancelled);

  return dates
    .filter((date) => kept.includes(date) || date === next)
    .map((date) => {
      const { event, when } = date;
      const joining = when.date === event.shown.date ? joiningOf(event) : null;
      return {
        event: event.id,
        href: addressOf(event.id, when.date),
        title: event.title,
        detail: placeOf(event),
        when,
        readings: when.cancelled ? '' : event.readings,
        joining: joining?.windows.length ? joining : null,
        unusual: date.unusual && near.includes(date),
      };
    });
}

export async function answersOf(uid: string): Promise<Answer[]> {
  return (await comingAnswers(uid))
    .filter(({ off }) => !off)
    .map(({ href, title, when, waiting, guests }) => {
      const words = `You are ${waiting ? 'on the waiting list' : 'coming'}${withGuests(guests)}`;
      return { href, title, words, detail: `${when}. ${words}.` };
    });
}

import { Temporal } from 'temporal-polyfill';
import {
  type ChurchEvent,
  fallsOn,
  nightsOf,
  type Occurrence,
  type Schedule,
  skippedDates,
} from './event';

type Day = Temporal.PlainDate;

export function timesOn(
  schedule: Schedule,
  date: string,
): [Temporal.ZonedDateTime, Temporal.ZonedDateTime] {
  const { allDay, startTime, endTime, zone } = schedule;
  const day = Temporal.PlainDate.from(date);
  const lastDay = day.add({ days: nightsOf(schedule) });
  if (allDay)
    return [
      day.toZonedDateTime(zone),
      lastDay.add({ days: 1 }).toZonedDateTime(zone),
    ];
  const at = (on: Day, plainTime: string): Temporal.ZonedDateTime =>
    on.toZonedDateTime({ timeZone: zone, plainTime });
  const start = at(day, startTime);
  const end = at(lastDay, endTime);
  // A start in the hour that the clocks skip moves on, and can pass its end.
  return [
    start,
    Temporal.ZonedDateTime.compare(end, start) > 0
      ? end
      : end.add({ hours: 1 }),
  ];
}

/** The day on which the one that begins on this date ends. */
export function lastDayOf(schedule: Schedule, date: string): string {
  return Temporal.PlainDate.from(date)
    .add({ days: nightsOf(schedule) })
    .toString();
}

/** The days on which it falls, from `from` on. */
function* daysFrom(schedule: Schedule, from: Day): Generator<string> {
  const first = Temporal.PlainDate.from(schedule.date);
  const last =
    schedule.repeat === 'once' ? schedule.date : schedule.until || '9000';
  const behind = Math.max(0, first.until(from).days);
  const byDate = schedule.repeat === 'monthly-date';
  for (let step = Math.floor(behind / (byDate ? 31 : 7)); ; step++) {
    const day = first.add(byDate ? { months: step } : { weeks: step });
    if (day.toString() > last) return;
    if (fallsOn(schedule, day.toString())) yield day.toString();
  }
}

const DAY_WORDS = {
  weekday: 'long',
  month: 'long',
  day: 'numeric',
  year: 'numeric',
} as const;

export function occurrenceOn(event: ChurchEvent, date: string): Occurrence {
  const cancelled =
    event.cancelled || skippedDates(event, event.cancelledDates).includes(date);
  if (event.allDay) {
    const end = lastDayOf(event, date);
    const label = new Intl.DateTimeFormat('en-US', {
      ...DAY_WORDS,
      timeZone: 'UTC',
    }).formatRange(new Date(date), new Date(end));
    return { date, label, start: date, end, cancelled };
  }
  const [start, end] = timesOn(event, date);
  const label = new Intl.DateTimeFormat('en-US', {
    ...DAY_WORDS,
    timeZone: event.zone,
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  }).formatRange(start.epochMilliseconds, end.epochMilliseconds);
  return {
    date,
    label,
    start: start.toString({ timeZoneName: 'never' }),
    end: end.toString({ timeZoneName: 'never' }),
    cancelled,
  };
}

const endsAfter = (event: ChurchEvent, date: string, now: number): boolean =>
  timesOn(event, date)[1].epochMilliseconds > now;

/** The next dates that have not ended, cancelled ones among them. */
export function nextOccurrences(
  event: ChurchEvent,
  now: number,
  count: number,
): Occurrence[] {
  const today = Temporal.Instant.fromEpochMilliseconds(now)
    .toZonedDateTimeISO(event.zone)
    .toPlainDate();
  const found: Occurrence[] = [];
  const from = today.subtract({ days: nightsOf(event) + 1 });
  for (const date of daysFrom(event, from)) {
    if (endsAfter(event, date, now)) found.push(occurrenceOn(event, date));
    if (found.length === count) break;
  }
  return found;
}

/** The cancelled dates that have not ended. */
export function comingCancellations(
  event: ChurchEvent,
  now: number,
): Occurrence[] {
  return skippedDates(event, event.cancelledDates)
    .filter((date) => endsAfter(event, date, now))
    .map((date) => occurrenceOn(event, date));
}

/** For an event that is over: the last date of its final year that went ahead. */
export function lastOccurrence(event: ChurchEvent): Occurrence {
  if (!event.until) return occurrenceOn(event, event.date);
  const from = Temporal.PlainDate.from(event.until).subtract({ years: 1 });
  const days = [...daysFrom(event, from)];
  const held = days.findLast((day) => !event.cancelledDates.includes(day));
  return occurrenceOn(event, held ?? days.at(-1) ?? event.date);
}

import { Temporal } from 'temporal-polyfill';
import {
  type ChurchEvent,
  type Occurrence,
  type Schedule,
  weekOfMonth,
} from './event';

type Day = Temporal.PlainDate;

export function timesOn(
  { startTime, endTime, zone }: Schedule,
  date: string,
): [Temporal.ZonedDateTime, Temporal.ZonedDateTime] {
  const day = Temporal.PlainDate.from(date);
  const at = (on: Day, plainTime: string): Temporal.ZonedDateTime =>
    on.toZonedDateTime({ timeZone: zone, plainTime });
  const start = at(day, startTime);
  const end = at(endTime > startTime ? day : day.add({ days: 1 }), endTime);
  // A start in the hour that the clocks skip moves on, and can pass its end.
  return [
    start,
    Temporal.ZonedDateTime.compare(end, start) > 0
      ? end
      : end.add({ hours: 1 }),
  ];
}

/** A month without the day, such as the 31st or a fifth Sunday, is skipped, as calendars skip it. */
export function fallsOn({ date, repeat, until }: Schedule, day: Day): boolean {
  const text = day.toString();
  if (repeat === 'once') return text === date;
  if (text < date || (until && text > until)) return false;
  const first = Temporal.PlainDate.from(date);
  if (repeat === 'monthly-date') return day.day === first.day;
  if (day.dayOfWeek !== first.dayOfWeek) return false;
  if (repeat === 'monthly-last') return day.day + 7 > day.daysInMonth;
  return repeat === 'weekly' || weekOfMonth(text) === weekOfMonth(date);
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
    if (fallsOn(schedule, day)) yield day.toString();
  }
}

export function occurrenceOn(event: ChurchEvent, date: string): Occurrence {
  const [start, end] = timesOn(event, date);
  const label = new Intl.DateTimeFormat('en-US', {
    timeZone: event.zone,
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  }).formatRange(start.epochMilliseconds, end.epochMilliseconds);
  return {
    date,
    label,
    start: start.toString({ timeZoneName: 'never' }),
    end: end.toString({ timeZoneName: 'never' }),
    cancelled: event.cancelled || event.cancelledDates.includes(date),
  };
}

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
  for (const date of daysFrom(event, today.subtract({ days: 1 }))) {
    if (timesOn(event, date)[1].epochMilliseconds > now)
      found.push(occurrenceOn(event, date));
    if (found.length === count) break;
  }
  return found;
}

import { DAY_MS } from '@/lib/shared/time/lengths';

export const REPEATS = [
  'once',
  'weekly',
  'monthly-weekday',
  'monthly-last',
  'monthly-date',
] as const;
export type Repeat = (typeof REPEATS)[number];

/** When an event happens, by the clock of its own zone. */
export interface Schedule {
  /** The first day, as 2027-03-07. */
  date: string;
  /** The day on which that first one ends, if it lasts several, or empty. */
  endDate: string;
  /** It has no hour, and both times are empty. */
  allDay: boolean;
  /** As 10:00. Without an `endDate`, an end that is not after the start falls on the next day. */
  startTime: string;
  endTime: string;
  zone: string;
  repeat: Repeat;
  /** The last day on which it may fall, or empty. */
  until: string;
}

/** What an administrator writes. */
export interface EventDetails extends Schedule {
  title: string;
  description: string;
  /** As typed, such as "Thomas 77; John 1:1–5". */
  readings: string;
  /** A service of worship, rather than a class or a meeting. */
  service: boolean;
  /** The id of its parish, or empty. */
  parish: string;
  online: boolean;
  venue: string;
  address: string;
  joinUrl: string;
  membersOnly: boolean;
  /** How many people can come to each date, or null for any number. */
  places: number | null;
}

export interface ChurchEvent extends EventDetails {
  id: string;
  cancelled: boolean;
  /** A date that has left the schedule is kept, and counts again if the schedule returns to it. */
  cancelledDates: string[];
  updatedAt: number;
  /** Counts changes, so that calendars take the newest. */
  sequence: number;
}

export interface Occurrence {
  date: string;
  /** ISO 8601 with the zone's offset. With no hour, the first day and the last. */
  start: string;
  end: string;
  /** In the event's own zone. */
  label: string;
  cancelled: boolean;
}

/** An event with its next dates. For the public, `joinUrl` is empty when the link is for members. */
export interface EventView extends ChurchEvent {
  upcoming: Occurrence[];
  /** Every coming date that is cancelled by itself, however far ahead. */
  calledOff: Occurrence[];
  /** The next date that goes ahead, or else the next, or else the last. */
  shown: Occurrence;
  rhythm: string;
}

export interface UpcomingEvent {
  id: string;
  title: string;
  shown: Occurrence;
}

export const placeOf = ({ online, venue, address }: EventDetails): string =>
  online ? 'Online' : venue || address;

const NTH = ['first', 'second', 'third', 'fourth', 'fifth'];

export const weekOfMonth = (date: string): number =>
  Math.ceil(Number(date.slice(8)) / 7);

const daysBetween = (first: string, last: string): number =>
  (Date.parse(last) - Date.parse(first)) / DAY_MS;

/** A month without the day, such as the 31st or a fifth Sunday, is skipped, as calendars skip it. */
export function fallsOn(
  { date, repeat, until }: Schedule,
  day: string,
): boolean {
  if (repeat === 'once') return day === date;
  if (day < date || (until && day > until)) return false;
  if (repeat === 'monthly-date') return day.slice(8) === date.slice(8);
  if (daysBetween(date, day) % 7 !== 0) return false;
  if (repeat === 'monthly-last')
    return new Date(Date.parse(day) + 7 * DAY_MS).getUTCDate() <= 7;
  return repeat === 'weekly' || weekOfMonth(day) === weekOfMonth(date);
}

/** Those of these cancelled dates that the schedule has. An event that happens once is cancelled whole. */
export function skippedDates(schedule: Schedule, dates: string[]): string[] {
  return schedule.repeat === 'once'
    ? []
    : dates.filter((date) => fallsOn(schedule, date));
}

/** How many days after its start it ends. */
export function nightsOf(schedule: Schedule): number {
  const { date, endDate, allDay, startTime, endTime } = schedule;
  if (endDate) return daysBetween(date, endDate);
  return allDay || endTime > startTime ? 0 : 1;
}

export function describeRepeat(repeat: Repeat, date: string): string {
  const day = new Date(`${date}T00:00Z`);
  const known = !Number.isNaN(day.getTime());
  const weekday = known
    ? day.toLocaleDateString('en-US', { weekday: 'long', timeZone: 'UTC' })
    : 'weekday';
  return {
    once: 'Once',
    weekly: known ? `Every ${weekday}` : 'Every week',
    'monthly-weekday': `The ${NTH[weekOfMonth(date) - 1] ?? 'same'} ${weekday} of each month`,
    'monthly-last': `The last ${weekday} of each month`,
    'monthly-date': known
      ? `Day ${day.getUTCDate()} of each month`
      : 'The same date each month',
  }[repeat];
}

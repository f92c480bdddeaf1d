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
  /** As 10:00. An end that is not after the start falls on the next day. */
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
  online: boolean;
  venue: string;
  address: string;
  joinUrl: string;
  membersOnly: boolean;
}

export interface ChurchEvent extends EventDetails {
  id: string;
  cancelled: boolean;
  cancelledDates: string[];
  updatedAt: number;
  /** Counts changes, so that calendars take the newest. */
  sequence: number;
}

export interface Occurrence {
  date: string;
  /** ISO 8601 with the zone's offset. */
  start: string;
  end: string;
  /** In the event's own zone. */
  label: string;
  cancelled: boolean;
}

/** An event with its next dates. For the public, `joinUrl` is empty when the link is for members. */
export interface EventView extends ChurchEvent {
  upcoming: Occurrence[];
  /** The next date that goes ahead, or else the nearest there is. */
  shown: Occurrence;
  rhythm: string;
}

export interface UpcomingEvent {
  id: string;
  title: string;
  shown: Occurrence;
}

const NTH = ['first', 'second', 'third', 'fourth', 'fifth'];

export const weekOfMonth = (date: string): number =>
  Math.ceil(Number(date.slice(8)) / 7);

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

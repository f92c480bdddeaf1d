import 'server-only';
import ical, { type ICalEventData, ICalEventStatus } from 'ical-generator';
import { Temporal } from 'temporal-polyfill';
import { absolute } from '@/lib/platform/config/server';
import { routes } from '@/lib/shared/routes';
import { type ChurchEvent, skippedDates, weekOfMonth } from './event';
import { timesOn } from './schedule';
import { compact, timeZoneComponent } from './time-zone';

const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

function recurrence(event: ChurchEvent): string | undefined {
  const { repeat, date, until, zone, allDay, startTime, cancelledDates } =
    event;
  if (repeat === 'once') return undefined;
  const weekday = WEEKDAYS[Temporal.PlainDate.from(date).dayOfWeek - 1];
  const rule = {
    weekly: 'WEEKLY',
    'monthly-date': 'MONTHLY',
    'monthly-weekday': `MONTHLY;BYDAY=${weekOfMonth(date)}${weekday}`,
    'monthly-last': `MONTHLY;BYDAY=-1${weekday}`,
  }[repeat];
  const dates = skippedDates(event, cancelledDates);
  if (allDay)
    return [
      `RRULE:FREQ=${rule}${until && `;UNTIL=${compact(until)}`}`,
      ...dates.map((day) => `EXDATE;VALUE=DATE:${compact(day)}`),
    ].join('\n');
  // The end of the day, because calendars differ over an hour that the clocks repeat.
  const end =
    until &&
    `;UNTIL=${compact(Temporal.ZonedDateTime.from(`${until}T23:59:59[${zone}]`).toInstant())}`;
  const skipped = dates.map((day) => {
    const time = compact(`${day}T${startTime}:00`);
    // The library writes UTC's times with a Z, and describes no such zone.
    return zone === 'UTC' ? `EXDATE:${time}Z` : `EXDATE;TZID=${zone}:${time}`;
  });
  return [`RRULE:FREQ=${rule}${end}`, ...skipped].join('\n');
}

/** iCalendar has no way to write any other control character. */
const printable = (text: string): string =>
  text.replace(/(?![\t\n])\p{Cc}/gu, '');

function timing(
  event: ChurchEvent,
): Pick<ICalEventData, 'start' | 'end' | 'allDay' | 'timezone'> {
  const [start, end] = timesOn(event, event.date);
  // With no hour it is the same day in every zone, and its end is the day after its last.
  return event.allDay
    ? { allDay: true, start: event.date, end: end.toPlainDate().toString() }
    : { start, end, timezone: event.zone };
}

function entry(event: ChurchEvent): ICalEventData {
  const { description, online, joinUrl, venue, address } = event;
  // Its address takes the one place that calendars have for a location.
  const link = !online && joinUrl && `Joining link: ${joinUrl}`;
  const url = absolute(routes.event(event.id));
  return {
    id: `${event.id}@${new URL(url).hostname}`,
    sequence: event.sequence,
    stamp: new Date(event.updatedAt),
    ...timing(event),
    repeating: recurrence(event),
    summary: event.title,
    description:
      printable([description, link].filter(Boolean).join('\n\n')) || undefined,
    // A link for members is on the event's page.
    location: printable(
      online ? joinUrl || url : [venue, address].filter(Boolean).join(', '),
    ),
    status: event.cancelled
      ? ICalEventStatus.CANCELLED
      : ICalEventStatus.CONFIRMED,
    url,
  };
}

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';

/** A `name` makes it a feed to subscribe to. Without one it is a file to add to one's own calendar. */
export function calendarOf(
  events: ChurchEvent[],
  church: string,
  name?: string,
): string {
  const years = [
    new Date().getFullYear(),
    ...events.map(({ date }) => Number(date.slice(0, 4))),
  ];
  const calendar = ical({
    name,
    prodId: { company: church, product: 'Events' },
    timezone: {
      name: null,
      generator: (zone) =>
        timeZoneComponent(zone, Math.min(...years), Math.max(...years)),
    },
    events: events.map(entry),
  });
  return `${calendar.toString()}\r\n`;
}

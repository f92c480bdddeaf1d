import 'server-only';
import ical, { type ICalEventData, ICalEventStatus } from 'ical-generator';
import { Temporal } from 'temporal-polyfill';
import { absolute } from '@/lib/platform/config/server';
import { community } from '@/lib/platform/content/community';
import { routes } from '@/lib/shared/routes';
import { type ChurchEvent, weekOfMonth } from './event';
import { timesOn } from './schedule';
import { compact, timeZoneComponent } from './time-zone';

const WEEKDAYS = ['MO', 'TU', 'WE', 'TH', 'FR', 'SA', 'SU'];

function recurrence(event: ChurchEvent): string | undefined {
  const { repeat, date, until, zone, startTime, cancelledDates } = event;
  if (repeat === 'once') return undefined;
  const weekday = WEEKDAYS[Temporal.PlainDate.from(date).dayOfWeek - 1];
  const rule = {
    weekly: 'WEEKLY',
    'monthly-date': 'MONTHLY',
    'monthly-weekday': `MONTHLY;BYDAY=${weekOfMonth(date)}${weekday}`,
    'monthly-last': `MONTHLY;BYDAY=-1${weekday}`,
  }[repeat];
  // The end of the day, because calendars differ over an hour that the clocks repeat.
  const end =
    until &&
    `;UNTIL=${compact(Temporal.ZonedDateTime.from(`${until}T23:59:59[${zone}]`).toInstant())}`;
  const skipped = cancelledDates.map((day) => {
    const time = compact(`${day}T${startTime}:00`);
    // The library writes UTC's times with a Z, and describes no such zone.
    return zone === 'UTC' ? `EXDATE:${time}Z` : `EXDATE;TZID=${zone}:${time}`;
  });
  return [`RRULE:FREQ=${rule}${end}`, ...skipped].join('\n');
}

function entry(event: ChurchEvent): ICalEventData {
  const [start, end] = timesOn(event, event.date);
  const url = absolute(routes.event(event.id));
  return {
    id: `${event.id}@${new URL(url).hostname}`,
    sequence: event.sequence,
    stamp: new Date(event.updatedAt),
    start,
    end,
    timezone: event.zone,
    repeating: recurrence(event),
    summary: event.title,
    description: event.description || undefined,
    // A link for members is on the event's page.
    location: event.online
      ? event.joinUrl || url
      : [event.venue, event.address].filter(Boolean).join(', '),
    status: event.cancelled
      ? ICalEventStatus.CANCELLED
      : ICalEventStatus.CONFIRMED,
    url,
  };
}

export const CALENDAR_TYPE = 'text/calendar; charset=utf-8';

/** A `name` makes it a feed to subscribe to. Without one it is a file to add to one's own calendar. */
export function calendarOf(events: ChurchEvent[], name?: string): string {
  const years = [
    new Date().getFullYear(),
    ...events.map(({ date }) => Number(date.slice(0, 4))),
  ];
  const calendar = ical({
    name,
    prodId: { company: community.name, product: 'Events' },
    timezone: {
      name: null,
      generator: (zone) =>
        timeZoneComponent(zone, Math.min(...years), Math.max(...years)),
    },
    events: events.map(entry),
  });
  return `${calendar.toString()}\r\n`;
}

import 'server-only';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { LIMITS } from '@/lib/shared/limits';
import { formatDay } from '@/lib/shared/time/format';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { type ChurchEvent, describeRepeat, type EventView } from './event';
import { DOORS_OPEN_MS, type Joining } from './joining';
import { events } from './records';
import {
  comingCancellations,
  lastOccurrence,
  nextOccurrences,
  timesOn,
} from './schedule';

const DATES_SHOWN = 8;

export function viewOf(event: ChurchEvent, dates = DATES_SHOWN): EventView {
  const now = Date.now();
  const calledOff = event.cancelled ? [] : comingCancellations(event, now);
  // Looks past a run of cancelled dates, such as a summer's break.
  const ahead = nextOccurrences(event, now, dates + calledOff.length);
  const upcoming = ahead.slice(0, dates);
  const until =
    event.repeat !== 'once' && event.until
      ? `, until ${formatDay(event.until)}`
      : '';
  return {
    ...event,
    upcoming,
    calledOff,
    shown:
      ahead.find(({ cancelled }) => !cancelled) ??
      upcoming[0] ??
      lastOccurrence(event),
    rhythm:
      event.repeat === 'once'
        ? ''
        : describeRepeat(event.repeat, event.date) + until,
  };
}

/** A tab that lies open needs more than the next date. */
const DATES_TO_JOIN = 3;

/** Of an event as the public sees it. It has no windows if there is no link. */
export function joiningOf(event: ChurchEvent): Joining {
  const { joinUrl, membersOnly, cancelled } = event;
  const at = Date.now();
  const count = DATES_TO_JOIN + comingCancellations(event, at).length;
  const hasLink = Boolean(joinUrl) || membersOnly;
  const dates = hasLink && !cancelled ? nextOccurrences(event, at, count) : [];
  return {
    url: membersOnly ? '' : joinUrl,
    windows: dates
      .filter(({ cancelled }) => !cancelled)
      .map(({ date }) => {
        const [start, end] = timesOn(event, date);
        return [start.epochMilliseconds - DOORS_OPEN_MS, end.epochMilliseconds];
      }),
    at,
  };
}

/** The only way that an event leaves the server for the public. */
function forPublic(event: ChurchEvent): ChurchEvent {
  const hidden = event.membersOnly && Boolean(event.joinUrl);
  return {
    ...event,
    membersOnly: hidden,
    joinUrl: hidden ? '' : event.joinUrl,
  };
}

export function publicEvent(id: string): Promise<ChurchEvent | null> {
  return withLastGood(`event/${id}`, async () => {
    const event = await events.read(id);
    return event && forPublic(event);
  });
}

/** Those whose last day is no more than `days` past. Two days cover every zone and every night. */
export function currentEvents(days = 2): Promise<ChurchEvent[]> {
  return withLastGood(`events/${days}`, async () => {
    const after = new Date(Date.now() - days * DAY_MS)
      .toISOString()
      .slice(0, 10);
    const { items } = await events.page('ending', {
      after,
      limit: LIMITS.upcomingEvents,
    });
    return items.map(forPublic);
  });
}

const startOf = (event: EventView): number =>
  timesOn(event, event.shown.date)[0].epochMilliseconds;

/** Soonest first. */
export async function upcomingEvents(): Promise<EventView[]> {
  return (await currentEvents())
    .map((event) => viewOf(event))
    .filter(({ upcoming }) => upcoming.length > 0)
    .sort((a, b) => startOf(a) - startOf(b));
}

import { Temporal } from 'temporal-polyfill';

const YEARS_AHEAD = 10;

export const compact = (time: { toString: () => string }): string =>
  time.toString().replace(/[-:]/g, '');

function observance(moment: Temporal.ZonedDateTime): string[] {
  const before = moment.subtract({ seconds: 1 });
  const kind =
    moment.offsetNanoseconds > before.offsetNanoseconds
      ? 'DAYLIGHT'
      : 'STANDARD';
  return [
    `BEGIN:${kind}`,
    // By the clock as it stood before the change.
    `DTSTART:${compact(before.toPlainDateTime().add({ seconds: 1 }))}`,
    `TZOFFSETFROM:${before.offset.replace(':', '')}`,
    `TZOFFSETTO:${moment.offset.replace(':', '')}`,
    `END:${kind}`,
  ];
}

/** A zone's clock changes as iCalendar states them. Without this, some calendars read local times as UTC. */
export function timeZoneComponent(
  timeZone: string,
  firstYear: number,
  lastYear: number,
): string {
  const lines = ['BEGIN:VTIMEZONE', `TZID:${timeZone}`];
  let moment: Temporal.ZonedDateTime | null = Temporal.ZonedDateTime.from({
    timeZone,
    year: firstYear - 1,
    month: 12,
    day: 31,
  });
  while (moment && moment.year <= lastYear + YEARS_AHEAD) {
    lines.push(...observance(moment));
    moment = moment.getTimeZoneTransition('next');
  }
  return [...lines, 'END:VTIMEZONE'].join('\n');
}

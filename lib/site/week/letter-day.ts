import { Temporal } from 'temporal-polyfill';

// Friday morning, in time for Sunday.
const [WEEKDAY, HOUR] = [5, 9];

export interface LetterDay {
  /** As 2027-03-05. */
  day: string;
  /** When the letter before it fell due, and when it did. A change of the clocks leaves no gap between two. */
  span: [from: number, until: number];
}

/** The letter that last fell due, by the clock of the church's zone. */
export function lastLetterDay(now: number, zone: string): LetterDay {
  const local =
    Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(zone);
  const since = (local.dayOfWeek - WEEKDAY + 7) % 7;
  const day = local
    .toPlainDate()
    .subtract({ days: since === 0 && local.hour < HOUR ? 7 : since });
  const dueOn = (date: Temporal.PlainDate): number =>
    date.toZonedDateTime({ timeZone: zone, plainTime: { hour: HOUR } })
      .epochMilliseconds;
  return {
    day: day.toString(),
    span: [dueOn(day.subtract({ weeks: 1 })), dueOn(day)],
  };
}

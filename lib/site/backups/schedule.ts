import { Temporal } from 'temporal-polyfill';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { BACKUP_HOUR, KEPT_DAYS } from './schema';

export function nextNight(now: number, timeZone: string): number {
  const today = Temporal.Instant.fromEpochMilliseconds(now)
    .toZonedDateTimeISO(timeZone)
    .toPlainDate();
  const nightOf = (day: Temporal.PlainDate): number =>
    day.toZonedDateTime({ timeZone, plainTime: { hour: BACKUP_HOUR } })
      .epochMilliseconds;
  return nightOf(nightOf(today) > now ? today : today.add({ days: 1 }));
}

const weekOf = (at: number): number => Math.floor(at / (7 * DAY_MS));
const monthOf = (at: number): number => new Date(at).getUTCMonth();

/** Of backups that are listed newest first, those that the schedule keeps. The newest always stays. */
export function stillWanted<T extends { at: number }>(
  backups: T[],
  now: number,
): T[] {
  return backups.filter(({ at }, place) => {
    const days = (now - at) / DAY_MS;
    const earlier = backups[place + 1];
    const opens = (periodOf: (at: number) => number): boolean =>
      !earlier || periodOf(earlier.at) !== periodOf(at);
    return (
      place === 0 ||
      days < KEPT_DAYS.every ||
      (days < KEPT_DAYS.weekly && opens(weekOf)) ||
      (days < KEPT_DAYS.monthly && opens(monthOf))
    );
  });
}

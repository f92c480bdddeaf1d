import { DAY_MS } from '@/lib/shared/time/lengths';

// A due date is a day, which ends at midnight wherever the student is.

export const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

const clocks = new Map<string, Intl.DateTimeFormat>();

export function clockIn(
  timeZone: string,
  at: number,
): { day: string; hour: number } {
  const clock =
    clocks.get(timeZone) ??
    // Sweden writes dates as ISO 8601 does.
    new Intl.DateTimeFormat('sv-SE', {
      timeZone,
      dateStyle: 'short',
      timeStyle: 'short',
    });
  clocks.set(timeZone, clock);
  const shown = clock.format(at);
  return { day: shown.slice(0, 10), hour: Number(shown.slice(11, 13)) };
}

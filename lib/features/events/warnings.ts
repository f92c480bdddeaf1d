import { formatDay } from '@/lib/shared/time/format';
import { type Occurrence, type Schedule, skippedDates } from './event';

const clock = (time: string): string =>
  new Date(`2000-01-01T${time}Z`).toLocaleTimeString('en-US', {
    timeStyle: 'short',
    timeZone: 'UTC',
  });

/** What is allowed, but is more often a slip than meant. `calledOff` is from before the edit. */
export function scheduleWarnings(
  schedule: Schedule,
  calledOff: Pick<Occurrence, 'date'>[] = [],
): string[] {
  const { date, endDate, allDay, startTime, endTime } = schedule;
  const warnings: string[] = [];
  if (!allDay && !endDate && endTime && endTime < startTime)
    warnings.push(
      `It starts at ${clock(startTime)} and runs overnight, until ${clock(endTime)} the next day.`,
    );

  const dates = calledOff.map((each) => each.date);
  const kept = skippedDates(schedule, dates);
  const lost = dates.filter((each) => !kept.includes(each));
  if (date && lost.length > 0)
    warnings.push(
      `You had cancelled ${lost.map((each) => formatDay(each)).join('; ')}. That does not carry over to the new dates, so cancel any of them that should not go ahead.`,
    );
  return warnings;
}

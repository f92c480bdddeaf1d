import { type ChurchEvent, fallsOn } from '@/lib/features/events/event';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { detailsFor, endOf, reminderTimes } from './dates';
import { GRACE_MS, KEPT_DAYS } from './limits';
import type { Answer, News } from './schema';

/** An event that is put back by less than this gets no second reminder. */
const SAME_REMINDER_MS = DAY_MS / 2;

export const deletionTime = ({ endsAt }: Answer): number =>
  endsAt + KEPT_DAYS * DAY_MS;

interface Attention {
  answer: Answer;
  news: News | null;
  /** When to look again. */
  dueAt: number;
}

/**
 * What one member must be told now. It compares the event with what they last heard, so a slip that
 * is undone makes no news. `hearing` says that they learn of it anyway, by answering or getting a place.
 */
export function attend(
  event: ChurchEvent | null,
  before: Answer,
  now: number,
  hearing: boolean,
): Attention {
  const answer = { ...before };
  const { date, told } = before;
  const details = detailsFor(event, before);
  if (event && fallsOn(event, date)) {
    // A slip into the past must not end it.
    if (endOf(event, date) > now) answer.endsAt = endOf(event, date);
    answer.title = event.title;
  }
  if (event)
    answer.once =
      event.repeat === 'once' && (before.once || date === event.date);
  const rest: Attention = { answer, news: null, dueAt: deletionTime(answer) };
  if (answer.endsAt <= now) return rest;

  const differs = details.off
    ? !told.off
    : told.off || told.when !== details.when || told.where !== details.where;
  if (differs) {
    const quietAt = event ? event.updatedAt + GRACE_MS : 0;
    if (now < quietAt) return { ...rest, dueAt: quietAt };
    answer.told = details;
    rest.news = details.off ? 'cancelled' : told.off ? 'restored' : 'changed';
  }
  if (!event || details.off || answer.waiting) return rest;

  const [from, until] = reminderTimes(event, date);
  if (now < from) return { ...rest, dueAt: from };
  if (now >= until || answer.remindedAt > from - SAME_REMINDER_MS) return rest;
  answer.remindedAt = now;
  return { ...rest, news: rest.news ?? (hearing ? null : 'reminder') };
}

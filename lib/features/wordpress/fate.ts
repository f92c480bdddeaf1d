import type { Item } from './file/item';
import type { Arrival } from './schema';

/** Why a post is not public. */
export const HELD = {
  draft: 'it was a draft',
  pending: 'it was waiting for review',
  private: 'it was private',
  password: 'it had a password',
  restricted: 'a plugin showed some of it only to certain readers',
  late: 'it was scheduled for a time that has passed',
  other: 'it was not published',
} as const;

export interface Fate extends Pick<Arrival, 'state' | 'date'> {
  held?: keyof typeof HELD;
}

const iso = (time: number): string => new Date(time).toISOString();

/** Only what the old site showed to everyone, or was still to show, is ever made public. */
export function fateOf(
  item: Item & { restricted: boolean },
  offset: number,
  now: number,
): Fate {
  const { status, hasPassword, time, localTime } = item;
  const moment = time ?? (localTime && localTime - offset);
  const isAhead = moment !== null && moment > now;
  // With no zone, only the day is known.
  const date = time
    ? iso(time)
    : localTime
      ? iso(localTime).slice(0, 10)
      : null;
  const held = (why: keyof typeof HELD): Fate => ({
    state: 'draft',
    // A draft that was never published has only the time of its last save, and is dated when it is.
    date: isAhead || (!time && /^(draft|pending)$/.test(status)) ? null : date,
    held: why,
  });

  if (hasPassword) return held('password');
  if (status === 'draft' || status === 'pending' || status === 'private')
    return held(status);
  if (status !== 'publish' && status !== 'future') return held('other');
  if (item.restricted) return held('restricted');
  if (isAhead && (time || status === 'future'))
    return { state: 'scheduled', date: iso(moment) };
  return status === 'future' ? held('late') : { state: 'published', date };
}

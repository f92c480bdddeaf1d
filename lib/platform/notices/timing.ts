import type { Channel, Notice } from './schema';

const MINUTE_MS = 60_000;

/** How long a notice waits to be read on the site, and for others to join it. */
export const WAIT_MS = { push: MINUTE_MS / 2, email: 5 * MINUTE_MS };

/** The request that made an urgent notice has this long to send it, before a sweep may. */
export const URGENT_MS = MINUTE_MS;

/** A conversation that goes on unread is emailed no more often. */
const EMAIL_GAP_MS = 60 * MINUTE_MS;

/** After this long it is stale news, and stays only on the site. */
export const GIVE_UP_MS = 3 * 24 * 60 * MINUTE_MS;

export function timeToSend(
  channel: Extract<Channel, 'push' | 'email'>,
  { since, mailedAt }: Pick<Notice, 'since' | 'mailedAt'>,
): number {
  return Math.max(
    since + WAIT_MS[channel],
    channel === 'email' ? mailedAt + EMAIL_GAP_MS : 0,
  );
}

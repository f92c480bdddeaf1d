import 'server-only';
import { createHash, timingSafeEqual } from 'node:crypto';
import { forwarding } from '@/lib/features/contact/jobs';
import { settings } from '@/lib/platform/config/server';
import {
  listEvents,
  newEvent,
  type Queued,
  QUEUES,
} from '@/lib/platform/jobs/queues';
import { attempt, isDue, type Verdict } from '@/lib/platform/jobs/runner';
import type { JobEvent } from '@/lib/platform/jobs/schema';
import { unfinishedRestore } from '@/lib/platform/records/restore-mark';
import { AppError } from '@/lib/shared/errors';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { quietRestoredNotices } from '@/lib/site/notices/upkeep';
import { WORK, workOf } from './work';

/** A scheduler calls each minute, and passes over a call while the last is unanswered. */
const SHIFT_MS = 50_000;
const MOST_A_ROUND = 500;

/** The forwarding service takes 20 posts a minute. */
const MOST_FORWARDED = 18;

const digest = (text: string): Buffer =>
  createHash('sha256').update(text).digest();

export function requireJobsSecret(authorization: string | null): void {
  const { jobsSecret } = settings();
  const given = /^Bearer +(.+)$/i.exec(authorization ?? '')?.[1] ?? '';
  if (!jobsSecret || !timingSafeEqual(digest(given), digest(jobsSecret)))
    throw new AppError(
      'signed-out',
      'Send the setting JOBS_SECRET as a bearer token.',
    );
}

async function listDue(): Promise<Queued[]> {
  const due = (await listEvents('dueKey', MOST_A_ROUND)).filter(({ event }) =>
    isDue(event),
  );
  for (const { name, everyMs } of WORK)
    if (everyMs && !(await QUEUES.timed.read(name)))
      due.push({
        queue: QUEUES.timed,
        event: newEvent(name, null, { id: name }),
      });
  return due;
}

/**
 * Does whatever is due, longest waiting first. Long work takes one step in each round, so whatever falls
 * due meanwhile waits for one step at most. What it has no time for is left for the next sweep.
 */
export async function sweep(): Promise<Record<Verdict, number>> {
  const stopAt = Date.now() + SHIFT_MS;
  const counts = { done: 0, failed: 0, skipped: 0 };
  // Half a site would look like one whose pictures nobody uses.
  if (await unfinishedRestore()) return counts;
  for (const work of WORK) await work.adopt?.();

  const left = new Set<string>();
  let forwarded = 0;
  for (let more = true; more;) {
    const doneBefore = counts.done;
    for (const { queue, event } of await listDue()) {
      if (left.has(event.id)) continue;
      const work = workOf(event);
      const later =
        Date.now() > stopAt ||
        (event.job === forwarding.name && ++forwarded > MOST_FORWARDED);
      // Another runner may have tried it since it was listed.
      const untouched = (now: JobEvent): boolean =>
        isDue(now) && now.tries === event.tries;
      const verdict = later
        ? 'skipped'
        : await attempt(queue, event.id, work, untouched);
      counts[verdict]++;
      if (verdict !== 'done') left.add(event.id);
    }
    more =
      counts.done > doneBefore &&
      Date.now() <= stopAt &&
      !(await unfinishedRestore());
  }
  return counts;
}

/** Its first try is still to come, at a time that was set for it, so it cannot have been done. */
const isEarly = (event: JobEvent): boolean =>
  event.tries === 0 && event.dueKey !== null && !isDue(event);

/** Work that was waiting when a backup was made may have been done since. If a repeat would be seen, a person decides. */
export async function holdRestoredWork(): Promise<void> {
  await quietRestoredNotices();
  for (const work of WORK) await work.adopt?.();
  let after: string | undefined;
  do {
    const page = await listEvents('dueKey', MOST_A_ROUND, after);
    for (const { queue, event } of page)
      if (workOf(event)?.outward && queue !== QUEUES.timed && !isEarly(event))
        await queue.merge(event.id, {
          dueKey: null,
          failingKey: sortKeyOf(event.at, event.id),
          problem:
            'This was waiting when a backup was made, and may have been done before that backup was restored.',
        });
    after = page.at(-1)?.event.dueKey ?? undefined;
  } while (after);
}

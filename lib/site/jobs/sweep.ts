import 'server-only';
import { createHash, timingSafeEqual } from 'node:crypto';
import { settings } from '@/lib/platform/config/server';
import { listEvents, newEvent, QUEUES } from '@/lib/platform/jobs/queues';
import { attempt, isDue, type Verdict } from '@/lib/platform/jobs/runner';
import type { JobEvent } from '@/lib/platform/jobs/schema';
import { unfinishedRestore } from '@/lib/platform/records/restore-mark';
import { AppError } from '@/lib/shared/errors';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { WORK, workOf } from './work';

/** A scheduler waits three minutes for an answer. */
const SHIFT_MS = 60_000;
const MOST_A_SWEEP = 500;

/** The forwarding service takes 20 posts a minute. */
const MOST_OUTWARD = 18;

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

/** Does whatever is due, longest waiting first. What it has no time for is left for the next sweep. */
export async function sweep(): Promise<Record<Verdict, number>> {
  const stopAt = Date.now() + SHIFT_MS;
  const counts = { done: 0, failed: 0, skipped: 0 };
  // Half a site would look like one whose pictures nobody uses.
  if (await unfinishedRestore()) return counts;
  for (const work of WORK) await work.adopt?.();

  const due = (await listEvents('dueKey', MOST_A_SWEEP)).filter(({ event }) =>
    isDue(event),
  );
  for (const { name, everyMs } of WORK)
    if (everyMs && !(await QUEUES.timed.read(name)))
      due.push({
        queue: QUEUES.timed,
        event: newEvent(name, null, { id: name }),
      });

  let outward = 0;
  for (const { queue, event } of due) {
    const work = workOf(event);
    const later =
      Date.now() > stopAt || (work?.outward && ++outward > MOST_OUTWARD);
    // Another runner may have tried it since it was listed.
    const untouched = (now: JobEvent): boolean =>
      isDue(now) && now.tries === event.tries;
    counts[
      later ? 'skipped' : await attempt(queue, event.id, work, untouched)
    ]++;
  }
  return counts;
}

/** Its first try is still to come, at a time that was set for it, so it cannot have been done. */
const isEarly = (event: JobEvent): boolean =>
  event.tries === 0 && event.dueKey !== null && !isDue(event);

/** Work that was waiting when a backup was made may have been done since. If a repeat would be seen, a person decides. */
export async function holdRestoredWork(): Promise<void> {
  for (const work of WORK) await work.adopt?.();
  let after: string | undefined;
  do {
    const page = await listEvents('dueKey', MOST_A_SWEEP, after);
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

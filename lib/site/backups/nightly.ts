import 'server-only';
import * as z from 'zod';
import { Busy } from '@/lib/firebase/lock';
import { logLine } from '@/lib/platform/audit/server';
import { currentContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { defineJob } from '@/lib/platform/jobs/job';
import { QUEUES } from '@/lib/platform/jobs/queues';
import { withLease } from '@/lib/platform/jobs/runner';
import { nudge } from '@/lib/platform/nudges/nudge';
import { unfinishedRestore } from '@/lib/platform/records/restore-mark';
import { withDeadline } from '@/lib/shared/deadline';
import { AppError } from '@/lib/shared/errors';
import { HOUR_MS } from '@/lib/shared/time/lengths';
import { backupFailed } from './jobs';
import { continueBackup } from './making';
import { backupState } from './records';
import { nextNight } from './schedule';
import { keptBackups } from './shelf';
import { NIGHTLY, readState } from './state';
import { keepsHistory } from './thinning';

/** A step begins nothing new after the first, and is given up after the second, within its lease of 30 s. */
const SHIFT_MS = 10_000;
const STEP_MS = 26_000;
/** The runner's first retries come within a minute or two, and get past a hiccup. */
const QUICK_TRIES = 2;
const SHORTEST_GAP_MS = 5 * 60_000;

async function waitForNight(): Promise<void> {
  const { timeZone } = (await currentContent()).community;
  await backupState.merge(NIGHTLY, { dueAt: nextNight(Date.now(), timeZone) });
}

/** True if it was the last. */
async function step(): Promise<boolean> {
  if (!(await withDeadline(continueBackup(Date.now() + SHIFT_MS), STEP_MS)))
    return false;
  await backupState.merge(NIGHTLY, { problem: '' });
  await waitForNight();
  await nudge();
  return true;
}

/** Administrators are told once, however many hours it goes on failing. */
async function recordFailure(error: unknown): Promise<string> {
  console.error('The backup failed:', error);
  const problem =
    error instanceof AppError
      ? 'Storage or a database refused it, or did not answer in time.'
      : (error as Error).message;
  const told = (await readState()).problem;
  await backupState.merge(
    NIGHTLY,
    { problem },
    ...(told ? [] : [backupFailed.tell(null)]),
  );
  await nudge();
  return problem;
}

/** It looks each hour, so a backup that failed is taken up again, and a silence shows that nothing is sweeping. */
export const nightlyBackup = defineJob({
  name: NIGHTLY,
  schema: z.literal('more').nullable(),
  everyMs: HOUR_MS,
  title: () => 'Making the nightly backup',
  async run(_, { tries }) {
    const { dueAt } = await readState();
    if (dueAt > Date.now()) return undefined;
    // A new site waits for its first night, and a local one does not make up for a night that it missed.
    if (!dueAt || (!keepsHistory() && dueAt < Date.now() - 2 * HOUR_MS))
      return waitForNight();
    try {
      return (await step()) ? undefined : 'more';
    } catch (error) {
      if (tries < QUICK_TRIES) throw error;
      await recordFailure(error);
      return undefined;
    }
  },
});

async function begin(actor: Actor): Promise<void> {
  const [latest] = await keptBackups();
  if (latest && latest.at > Date.now() - SHORTEST_GAP_MS)
    throw new AppError(
      'conflict',
      'A backup was made in the last five minutes.',
    );
  await backupState.merge(
    NIGHTLY,
    { dueAt: Date.now() },
    logLine(actor, 'asked for a backup'),
  );
}

/** One step of a backup. The caller asks again, without `begin`, until it is done. If they leave, the job finishes it. */
export async function backUpNow(
  actor: Actor,
  asked: { begin: boolean },
): Promise<{ done: boolean }> {
  requireAdmin(actor);
  if (await unfinishedRestore())
    throw new AppError(
      'conflict',
      'A backup is being restored. Try again once that has finished.',
    );
  if (asked.begin) await begin(actor);
  try {
    return await withLease(QUEUES.timed, NIGHTLY, async () => {
      const { dueAt } = await readState();
      return { done: !dueAt || dueAt > Date.now() || (await step()) };
    });
  } catch (error) {
    if (error instanceof Busy) return { done: false };
    throw new AppError(
      'conflict',
      `The backup failed. ${await recordFailure(error)}`,
    );
  }
}

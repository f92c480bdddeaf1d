import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { timedEvents } from '@/lib/platform/jobs/records';
import { unfinishedRestore } from '@/lib/platform/records/restore-mark';
import { HOUR_MS } from '@/lib/shared/time/lengths';
import { jobsStopped } from './jobs';
import { backupState } from './records';
import type { Backups } from './schema';
import { keptBackups } from './shelf';
import { NIGHTLY, readState, stoppage } from './state';
import { keepsHistory } from './thinning';

const LATE_MS = 12 * HOUR_MS;
const ASK = 'Ask whoever looks after the site to';

async function troubleNow(): Promise<string> {
  const { dueAt, problem } = await readState();
  if (await unfinishedRestore())
    return 'A backup is being restored. No new one is made until that has finished.';
  if (await stoppage())
    return `The site’s scheduled work has stopped, so no backups are being made. ${ASK} check Cloud Scheduler.`;
  if (problem)
    return `The latest backup did not finish. ${problem} The site tries again every hour.`;
  if (!keepsHistory()) return '';
  if (!(await timedEvents.read(NIGHTLY)))
    return `The site’s scheduled work has never run, so no backups are being made. ${ASK} set up Cloud Scheduler.`;
  return dueAt && dueAt < Date.now() - LATE_MS
    ? 'The latest backup is more than twelve hours late.'
    : '';
}

export async function readBackups(): Promise<Backups> {
  const [kept, trouble, { dueAt }] = await Promise.all([
    keptBackups(),
    troubleNow(),
    readState(),
  ]);
  return {
    kept,
    trouble,
    underWay: !trouble && dueAt > 0 && dueAt <= Date.now(),
    keepsHistory: keepsHistory(),
  };
}

export function backupsFor(actor: Actor): Promise<Backups> {
  requireAdmin(actor);
  return readBackups();
}

/** For requests that come often, since the jobs cannot tell of their own silence. It costs one small read, and never fails. */
export async function watchJobs(): Promise<void> {
  try {
    const stop = await stoppage();
    if (!stop || stop === (await readState()).toldOfStop) return;
    if (await unfinishedRestore()) return;
    await backupState.merge(
      NIGHTLY,
      { toldOfStop: stop },
      jobsStopped.tell(null, { id: `stopped-${stop}` }),
    );
  } catch (error) {
    console.warn(error);
  }
}

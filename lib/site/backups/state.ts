import 'server-only';
import { timedEvents } from '@/lib/platform/jobs/records';
import { HOUR_MS } from '@/lib/shared/time/lengths';
import { timeOfSortKey } from '@/lib/shared/time/sort-key';
import { backupState } from './records';

/** The timed job, and its record in `backupState`. */
export const NIGHTLY = 'nightly-backup';

export const readState = async (): Promise<
  NonNullable<Awaited<ReturnType<typeof backupState.read>>>
> =>
  (await backupState.read(NIGHTLY)) ?? {
    dueAt: 0,
    problem: '',
    toldOfStop: '',
  };

/** The backup's job falls due every hour. If it has then lain untouched for another, nothing is sweeping, and this names that stoppage. */
export async function stoppage(): Promise<string | null> {
  const due = (await timedEvents.read(NIGHTLY))?.dueKey;
  return due && timeOfSortKey(due) < Date.now() - HOUR_MS ? due : null;
}

import 'server-only';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { Busy } from '@/lib/firebase/lock';
import { readValue, updateNodes } from '@/lib/firebase/nodes';
import { guarded } from '@/lib/firebase/write-guard';
import { AppError } from '@/lib/shared/errors';
import { writing } from './records';
import { type Actor, hasRole } from './schema';
import { activeMember, readMember } from './server';

/** A dead server's mark counts for this long. */
const LEASE_MS = 30_000;
const PATIENCE_MS = 5_000;
const RETRY_MS = 100;

/**
 * Runs a request, each of whose writes first asks `check` again. A body can take minutes to arrive.
 * Before it asks, it leaves a mark. Whoever takes a right away then waits for the marks, so either
 * the check sees the change, or the change is not reported until the write has landed.
 */
async function writingAs<T>(
  uid: string,
  check: () => Promise<void>,
  work: () => Promise<T>,
): Promise<T> {
  const mark = `${writing.name}/${uid}/${randomUUID()}`;
  let marked = false;
  async function guard(): Promise<void> {
    marked = true;
    await updateNodes({ [mark]: Date.now() + LEASE_MS });
    await check();
  }
  try {
    return await guarded(guard, work);
  } catch (error) {
    // A write that had no answer may land yet, so its mark is left to run out.
    if (
      error instanceof AppError &&
      error.code === 'unavailable' &&
      !(error instanceof Busy)
    )
      marked = false;
    throw error;
  } finally {
    if (marked) await updateNodes({ [mark]: null }).catch(() => undefined);
  }
}

/** For as long as they are in good standing, with no less a role. */
export function writingAsMember<T>(
  actor: Actor,
  work: () => Promise<T>,
): Promise<T> {
  return writingAs(
    actor.uid,
    async () => {
      if (!hasRole(await activeMember(actor.uid), actor.role))
        throw new AppError(
          'forbidden',
          'Your role was changed while this was on its way, so it was not saved.',
        );
    },
    work,
  );
}

/** Whatever their standing, until they begin to delete their account. */
export function writingAsAccount<T>(
  uid: string,
  work: () => Promise<T>,
): Promise<T> {
  return writingAs(
    uid,
    async () => {
      if (((await readMember(uid))?.status ?? 'leaving') === 'leaving')
        throw new AppError(
          'forbidden',
          'This account has been deleted, or is being deleted.',
        );
    },
    work,
  );
}

/** Call after taking a right away. False if a write that was allowed before is still on its way. */
export async function writesHaveEnded(uid: string): Promise<boolean> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    const now = Date.now();
    const marks = Object.values(
      Object(await readValue(`${writing.name}/${uid}`)),
    );
    if (
      !marks.some(
        (until) => Number(until) > now && Number(until) < now + 2 * LEASE_MS,
      )
    )
      return true;
    if (performance.now() > giveUpAt) return false;
    await pause(RETRY_MS);
  }
}

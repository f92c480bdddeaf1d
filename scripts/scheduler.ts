import { setTimeout as pause } from 'node:timers/promises';
import { LOOPBACK } from '../local/process/ports';

const EVERY_MS = 60_000;

/** Stands in for Cloud Scheduler, until the signal. The first call is at once, for what a kill left undone. */
export async function callJobs(
  port: number,
  secret: string,
  signal: AbortSignal,
): Promise<void> {
  while (!signal.aborted) {
    const minute = pause(EVERY_MS, undefined, { signal }).catch(
      () => undefined,
    );
    // The server logs its own failures, and the next call tries again.
    await fetch(`http://${LOOPBACK}:${port}/api/jobs`, {
      method: 'POST',
      headers: { authorization: `Bearer ${secret}` },
      signal,
    }).catch(() => undefined);
    await minute;
  }
}

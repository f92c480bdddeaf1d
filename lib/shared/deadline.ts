import { unavailable } from './errors';

export const READ_DEADLINE_MS = 5_000;
export const WRITE_DEADLINE_MS = 8_000;
export const TRANSFER_DEADLINE_MS = 20_000;

const TICK_MS = 250;

/**
 * Like `setTimeout`, but a stretch for which the process was frozen counts as one tick. A server is frozen
 * between requests and a phone sleeps, and a timer would then fire before an answer that is waiting. Gives what cancels it.
 */
export function afterAwake(milliseconds: number, act: () => void): () => void {
  let ticks = Math.ceil(milliseconds / TICK_MS);
  const timer = setInterval(() => {
    if (--ticks > 0) return;
    clearInterval(timer);
    act();
  }, milliseconds / ticks);
  return () => clearInterval(timer);
}

/** Firebase's SDKs wait minutes, or for ever. The work itself may still land later. */
export function withDeadline<T>(
  work: Promise<T>,
  milliseconds: number,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const cancel = afterAwake(milliseconds, () => reject(unavailable()));
    work.then(resolve, reject).finally(cancel);
  });
}

import { unavailable } from './errors';

export const READ_DEADLINE_MS = 5_000;
export const WRITE_DEADLINE_MS = 8_000;
export const TRANSFER_DEADLINE_MS = 20_000;

/** Firebase's SDKs wait minutes, or for ever. The work itself may still land later. */
export function withDeadline<T>(
  work: Promise<T>,
  milliseconds: number,
): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(unavailable()), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

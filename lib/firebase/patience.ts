import { withDeadline } from '@/lib/shared/deadline';
import { AppError } from '@/lib/shared/errors';

/** Longer than the site allows, because commands move whole pages over a home connection. */
const DEADLINE_MS = 60_000;
const SLOWEST_BYTES_A_MS = 50;

/** Bounds a backend call, and names the step in its failure. `bytes` buys a transfer more time. */
export async function answerOf<T>(
  step: string,
  work: Promise<T>,
  bytes = 0,
): Promise<T> {
  const deadline = DEADLINE_MS + bytes / SLOWEST_BYTES_A_MS;
  try {
    return await withDeadline(work, deadline);
  } catch (error) {
    const cause =
      error instanceof AppError
        ? `no answer in ${Math.round(deadline / 1000)} s.`
        : (error as Error).message;
    throw new Error(`${step} failed: ${cause}`);
  }
}

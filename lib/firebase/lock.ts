import 'server-only';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { AppError } from '@/lib/shared/errors';
import { transactNode } from './nodes';

/** A dead server's lock lasts this long. Work that takes longer, on a crawling backend, is no longer protected. */
const LEASE_MS = 30_000;
const PATIENCE_MS = 4_000;
const RETRY_MS = 100;

/** Someone else holds the lock. */
export class Busy extends AppError {
  constructor() {
    super(
      'unavailable',
      'Another change to this is being saved. Please try again in a moment.',
    );
  }
}

type Lease = { holder?: string; until?: number } | null;

/**
 * Runs a read, a check and a write with no other holder of this name in between, on any server.
 * A retry that names the same `holder` does not wait for the lock that its dead first try left.
 */
export async function withLock<T>(
  name: string,
  work: () => Promise<T>,
  {
    holder = randomUUID(),
    patienceMs = PATIENCE_MS,
  }: { holder?: string; patienceMs?: number } = {},
): Promise<T> {
  const path = `locks/${name}`;
  const take = (current: unknown): Lease | undefined => {
    const lease = current as Lease;
    const left =
      typeof lease?.until === 'number' ? lease.until - Date.now() : 0;
    // A lease that ends too late to be one of ours must not hold for ever.
    const held = lease?.holder !== holder && left > 0 && left < 2 * LEASE_MS;
    return held ? undefined : { holder, until: Date.now() + LEASE_MS };
  };

  // It never gives up on seeing another's lease: that may be a waiter's guess, not yet refused by the database.
  const release = (): Promise<unknown> =>
    transactNode(path, (current) =>
      (current as Lease)?.holder === holder ? null : current,
    ).catch(() => undefined);
  const tryToTake = (): Promise<boolean> =>
    transactNode(path, take).catch((error: unknown) => {
      // The lease may have been written all the same, or may be once the backend is back.
      void release();
      throw error;
    });

  const giveUpAt = Date.now() + patienceMs;
  while (!(await tryToTake())) {
    if (Date.now() >= giveUpAt) throw new Busy();
    await pause(RETRY_MS);
  }

  try {
    const result = await work();
    await release();
    return result;
  } catch (error) {
    // With the backend down, waiting here would add a second deadline to the first.
    const released = release();
    if (!(error instanceof AppError && error.code === 'unavailable'))
      await released;
    throw error;
  }
}

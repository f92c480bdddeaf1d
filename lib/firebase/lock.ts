import 'server-only';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { AppError } from '@/lib/shared/errors';
import { transactNode } from './nodes';

/** A dead server's lock lasts this long. Work that takes longer, on a crawling backend, is no longer protected. */
const LEASE_MS = 30_000;
const PATIENCE_MS = 4_000;
const RETRY_MS = 100;
/** Time for the write that follows `confirm`, and its guard. Less than a waiter's patience. */
const FIRM_MS = 2_500;

/** Someone else holds the lock. */
export class Busy extends AppError {
  constructor() {
    super(
      'unavailable',
      'Another change to this is being saved. Please try again in a moment.',
    );
  }
}

/** A later try by the same holder has taken the lock. */
export class Superseded extends Busy {}

type Lease = {
  holder?: string;
  /** Tells one holder's tries apart. */
  attempt?: string;
  until?: number;
  /** Until then, not even its holder's next try may take it. */
  firmUntil?: number;
} | null;

/** A time that is too late to be one of ours must not hold for ever. */
function isAhead(time: unknown): boolean {
  const left = typeof time === 'number' ? time - Date.now() : 0;
  return left > 0 && left < 2 * LEASE_MS;
}

/**
 * Runs a read, a check and a write with no other holder of this name in between, on any server.
 * A retry that names the same `holder` does not wait for the lock that its dead first try left.
 * That try may be alive after all, so such work calls `confirm` just before it writes.
 */
export async function withLock<T>(
  name: string,
  work: (confirm: () => Promise<void>) => Promise<T>,
  {
    holder = randomUUID(),
    patienceMs = PATIENCE_MS,
  }: { holder?: string; patienceMs?: number } = {},
): Promise<T> {
  const path = `locks/${name}`;
  const attempt = randomUUID();
  const take = (current: unknown): Lease | undefined => {
    const lease = current as Lease;
    const held = isAhead(
      lease?.holder === holder ? lease.firmUntil : lease?.until,
    );
    return held ? undefined : { holder, attempt, until: Date.now() + LEASE_MS };
  };

  // It never gives up on seeing another's lease: that may be a waiter's guess, not yet refused by the database.
  const release = (): Promise<unknown> =>
    transactNode(path, (current) =>
      (current as Lease)?.attempt === attempt ? null : current,
    ).catch(() => undefined);
  const tryToTake = (): Promise<boolean> =>
    transactNode(path, take).catch((error: unknown) => {
      // The lease may have been written all the same, or may be once the backend is back.
      void release();
      throw error;
    });

  async function confirm(): Promise<void> {
    let mine = false;
    await transactNode(path, (current) => {
      const lease = current as Lease;
      mine = lease?.attempt === attempt;
      return mine ? { ...lease, firmUntil: Date.now() + FIRM_MS } : current;
    });
    if (!mine) throw new Superseded();
  }

  const giveUpAt = Date.now() + patienceMs;
  while (!(await tryToTake())) {
    if (Date.now() >= giveUpAt) throw new Busy();
    await pause(RETRY_MS);
  }

  try {
    const result = await work(confirm);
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

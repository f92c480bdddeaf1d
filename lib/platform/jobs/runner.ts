import 'server-only';
import type * as z from 'zod';
import { Busy, withLock } from '@/lib/firebase/lock';
import { unguarded } from '@/lib/firebase/write-guard';
import { nudge } from '@/lib/platform/nudges/nudge';
import { AppError, toAppError } from '@/lib/shared/errors';
import { sortKeyOf, timeOfSortKey } from '@/lib/shared/time/sort-key';
import { newEvent, type Queue } from './queues';
import type { JobEvent } from './schema';

/** Failures before administrators are told. */
const PATIENCE = 3;
/** A service that takes a thing and never says so gets it again at each try. */
const MOST_OUTWARD_TRIES = 8;
const LONGEST_WAIT_MS = 6 * 3_600_000;
export const CUT_SHORT = 'It was interrupted before it could finish.';

export interface Work<Data = unknown> {
  name: string;
  schema: z.ZodType<Data>;
  /** In plain words, as in "Forwarding a message". */
  title(data: Data): string | Promise<string>;
  /**
   * Must end well within a lease of 30 s, and be safe to repeat, since a server can die before it has
   * recorded the end. An AppError's words are shown to administrators. Longer work returns the data to go on from.
   */
  run(data: Data, event: JobEvent): Promise<Data | void>;
  /** It reaches outside the site, where a repeat would be seen. */
  outward?: true;
  /** Makes it timed work, done once in each period of this length. Its first data is null. */
  everyMs?: number;
  /** Makes events for work that an earlier format recorded in another way. */
  adopt?(): Promise<void>;
}

/** Thrown by work that must wait, which is no failure. */
export class Postponed extends Error {
  constructor(readonly until: number) {
    super('Postponed');
  }
}

export type Verdict = 'done' | 'failed' | 'skipped';

/** None, 15 s, 75 s, 5 minutes, 21 minutes, and so on. */
export const waitAfter = (tries: number): number =>
  Math.min(5_000 * (4 ** (tries - 1) - 1), LONGEST_WAIT_MS);

export const isDue = ({ dueKey }: JobEvent): boolean =>
  dueKey !== null && timeOfSortKey(dueKey) <= Date.now();

/** Nobody else works on the event meanwhile. Throws `Busy` if somebody is. */
export function withLease<T>(
  queue: Queue,
  id: string,
  work: () => Promise<T>,
): Promise<T> {
  return withLock(`${queue.name}-${id}`, () => unguarded(work), {
    patienceMs: 0,
  });
}

async function perform(
  queue: Queue,
  event: JobEvent,
  work?: Work,
): Promise<Verdict> {
  const { id, at } = event;
  const tries = event.tries + 1;
  // Counted beforehand, so that work which kills its server is put off and listed like any other.
  await queue.merge(id, {
    // A timed job's first event is not stored yet.
    ...(work?.everyMs && event),
    tries,
    problem: event.problem || CUT_SHORT,
    dueKey:
      work?.outward && tries >= MOST_OUTWARD_TRIES
        ? null
        : sortKeyOf(Date.now() + waitAfter(tries), id),
    failingKey:
      event.failingKey ?? (tries > PATIENCE ? sortKeyOf(at, id) : null),
  });

  let rest: unknown;
  try {
    if (!work)
      throw new AppError(
        'internal',
        'This version of the site does not know how to do it.',
      );
    rest = await work.run(work.schema.parse(JSON.parse(event.data)), event);
  } catch (error) {
    if (error instanceof Postponed) {
      await queue.merge(id, { ...event, dueKey: sortKeyOf(error.until, id) });
      return 'skipped';
    }
    const listed = tries >= PATIENCE;
    await queue.merge(id, {
      problem: toAppError(error).message,
      ...(listed && { failingKey: sortKeyOf(at, id) }),
    });
    if (listed) await nudge();
    return 'failed';
  }

  if (rest !== undefined)
    await queue.merge(id, newEvent(work.name, rest, event));
  else if (work.everyMs) {
    const next = (Math.floor(Date.now() / work.everyMs) + 1) * work.everyMs;
    await queue.merge(id, {
      ...newEvent(work.name, null, { id }),
      at: next,
      dueKey: sortKeyOf(next, id),
    });
  } else await queue.delete(id);
  if (event.failingKey || tries > PATIENCE) await nudge();
  return 'done';
}

/** Does an event's work, unless it is done, is being done, or is not `wanted` as it now stands. */
export async function attempt(
  queue: Queue,
  id: string,
  work: Work | undefined,
  wanted: (event: JobEvent) => boolean,
): Promise<Verdict> {
  try {
    return await withLease(queue, id, async () => {
      const event =
        (await queue.read(id)) ??
        (work?.everyMs ? newEvent(work.name, null, { id }) : null);
      return event && wanted(event) ? perform(queue, event, work) : 'skipped';
    });
  } catch (error) {
    if (error instanceof Busy) return 'skipped';
    console.error(`The event ${id} is left for later:`, error);
    return 'failed';
  }
}

import 'server-only';
import { Busy } from '@/lib/firebase/lock';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { findEvent, listEvents } from '@/lib/platform/jobs/queues';
import { attempt, withLease } from '@/lib/platform/jobs/runner';
import type { FailingWork, JobEvent } from '@/lib/platform/jobs/schema';
import { nudge } from '@/lib/platform/nudges/nudge';
import { unfinishedRestore } from '@/lib/platform/records/restore-mark';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { timeOfSortKey } from '@/lib/shared/time/sort-key';
import { workOf } from './work';

async function titleOf(event: JobEvent): Promise<string> {
  const work = workOf(event);
  try {
    if (work)
      return await work.title(work.schema.parse(JSON.parse(event.data)));
  } catch (error) {
    // One that cannot be described must not hide the rest.
    console.warn(error);
  }
  return `Work of the kind “${event.job}”`;
}

/** Oldest first. */
export async function failingWork(
  actor: Actor,
  after?: string,
): Promise<Paged<FailingWork>> {
  requireAdmin(actor);
  const found = await listEvents('failingKey', LIMITS.listPage + 1, after);
  const page = found.slice(0, LIMITS.listPage).map(({ event }) => event);
  const items = page.map(async (event) => {
    const { id, at, tries, problem, dueKey } = event;
    return {
      id,
      at,
      tries,
      problem,
      title: await titleOf(event),
      nextTry: (dueKey && timeOfSortKey(dueKey)) || null,
      canStop: workOf(event)?.outward === true,
    };
  });
  return {
    items: await Promise.all(items),
    next: (found.length > page.length && page.at(-1)?.failingKey) || null,
  };
}

const underWay = (): AppError =>
  new AppError(
    'conflict',
    'It is being tried just now. Look again in a minute.',
  );

/** Returns once the work is done, now or earlier. */
export async function retryWork(actor: Actor, id: string): Promise<void> {
  requireAdmin(actor);
  const { queue, event } = (await findEvent(id)) ?? {};
  if (!queue || !event?.failingKey) return;
  if (await unfinishedRestore())
    throw new AppError(
      'conflict',
      'A backup is being restored. Try again once that has finished.',
    );
  const outcome = await attempt(
    queue,
    id,
    workOf(event),
    ({ failingKey }) => failingKey !== null,
  );
  const left = await queue.read(id);
  if (!left?.failingKey) return;
  throw outcome === 'skipped'
    ? underWay()
    : new AppError('conflict', `It failed again. ${left.problem}`);
}

/** Only what reaches outside the site can be given up. A line of the log, above all, cannot. */
export async function stopWork(actor: Actor, id: string): Promise<void> {
  requireAdmin(actor);
  const { queue, event } = (await findEvent(id)) ?? {};
  if (!queue || !event?.failingKey) return;
  if (!workOf(event)?.outward)
    throw new AppError(
      'forbidden',
      'The site needs this work, so it cannot be given up.',
    );
  await withLease(queue, id, () =>
    queue.delete(id, logLine(actor, 'gave up some work that kept failing')),
  ).catch((error: unknown) => {
    throw error instanceof Busy ? underWay() : error;
  });
  await nudge();
}

import 'server-only';
import { createHash } from 'node:crypto';
import type { Changes } from '@/lib/firebase/nodes';
import { settings } from '@/lib/platform/config/server';
import { nodeEvents } from '@/lib/platform/jobs/records';
import { isDue } from '@/lib/platform/jobs/runner';
import { publishing } from './jobs';
import type { Post } from './post';

const MOST_ON_A_VISIT = 5;

/** Without its secret, the sweep refuses everyone. */
const hasScheduler = (): boolean => Boolean(settings().jobsSecret);

const publishDue = (): Promise<void> =>
  publishing.hurry(MOST_ON_A_VISIT, isDue);

/** For requests that come often, which stand in for a scheduler on a site that has none. It never fails. */
export async function publishOverdue(): Promise<void> {
  if (!hasScheduler()) await publishDue();
}

/** For an author who is waiting on a post. The scheduler may have stopped, so this does not rely on it. */
export async function checkSchedule(): Promise<{ punctual: boolean }> {
  await publishDue();
  return { punctual: hasScheduler() };
}

/** Moves a draft's event from one time to another, in the same commit as the draft. Null is no time. */
export function scheduleEntries(
  { id, authorId }: Pick<Post, 'id' | 'authorId'>,
  from: string | null,
  to: string | null,
): Changes {
  if (from === to) return {};
  // Each time has an event of its own, since a runner deletes the one that it has done.
  const eventAt = (time: string): string =>
    createHash('sha256').update(`${authorId}/${id}/${time}`).digest('hex');
  return {
    ...(from && { [`${nodeEvents.name}/${eventAt(from)}`]: null }),
    ...(to &&
      publishing.after(id, {
        id: eventAt(to),
        by: authorId,
        at: Math.max(Date.parse(to), 0),
      }).nodes),
  };
}

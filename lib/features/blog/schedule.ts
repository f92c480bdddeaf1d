import 'server-only';
import { createHash } from 'node:crypto';
import type { Changes } from '@/lib/firebase/nodes';
import { nodeEvents } from '@/lib/platform/jobs/records';
import { publishing } from './jobs';
import type { Post } from './post';

const MOST_ON_A_VISIT = 5;

/** For requests that come often. On a site with no scheduler, they are all that publishes. It never fails. */
export const publishOverdue = (): Promise<void> =>
  publishing.hurry(MOST_ON_A_VISIT);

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

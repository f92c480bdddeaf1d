import 'server-only';
import { unfinishedRestore } from '@/lib/platform/records/restore-mark';
import type { Sequel } from '@/lib/platform/records/sequel';
import { withDeadline } from '@/lib/shared/deadline';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { listEvents, newEvent, QUEUES } from './queues';
import { documentEvents, nodeEvents } from './records';
import { attempt, type Work } from './runner';
import type { JobEvent } from './schema';

/** How long a request waits for its events' work. A server has no processor once it has answered. */
const BUDGET_MS = 8_000;
const LOOKED_AT = 100;

interface Details extends Partial<
  Pick<JobEvent, 'id' | 'by' | 'member' | 'at'>
> {
  /** Leaves it to the next sweep. */
  later?: true;
}

type Choice = (event: JobEvent) => boolean;

export interface Job<Data = unknown> extends Work<Data> {
  type: 'job';
  /** An event to hand to the write that causes it. One with the `id` of another replaces it. One with `at` waits until then. */
  after(data: Data, details?: Details): Sequel;
  /** Tries a few that are waiting, however long their wait, unless `only` picks some. A site with no scheduler relies on this. */
  hurry(most: number, only?: Choice): Promise<void>;
}

const withinBudget = (work: Promise<unknown>): Promise<void> =>
  withDeadline(work, BUDGET_MS).then(
    () => undefined,
    () => undefined,
  );

/** Work that follows a write, or that comes round with the clock. */
export function defineJob<Data>(work: Work<Data>): Job<Data> {
  async function hurry(most: number, only: Choice): Promise<void> {
    if (await unfinishedRestore()) return;
    await work.adopt?.();
    const waiting = (await listEvents('dueKey', LOOKED_AT)).filter(
      ({ event }) => event.job === work.name && only(event),
    );
    await Promise.all(
      waiting
        .slice(0, most)
        .map(({ queue, event }) =>
          attempt(
            queue,
            event.id,
            work,
            ({ dueKey }) => dueKey === event.dueKey,
          ),
        ),
    );
  }

  return {
    ...work,
    type: 'job',
    hurry: (most, only = () => true) => withinBudget(hurry(most, only)),
    after(data, details = {}) {
      const { at } = details;
      const event = newEvent(work.name, data, details);
      if (at !== undefined)
        Object.assign(event, { at, dueKey: sortKeyOf(at, event.id) });
      return {
        document: documentEvents.merging(event.id, event),
        nodes: { [`${nodeEvents.name}/${event.id}`]: event },
        follow: async (home) => {
          if (!details.later && at === undefined)
            await withinBudget(
              attempt(QUEUES[home], event.id, work, ({ tries }) => tries === 0),
            );
        },
      };
    },
  };
}

import 'server-only';
import { randomUUID } from 'node:crypto';
import type { NodeStore } from '@/lib/platform/records/node';
import type { Home } from '@/lib/platform/records/sequel';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { documentEvents, nodeEvents, timedEvents } from './records';
import type { JobEvent } from './schema';

type Order = 'dueKey' | 'failingKey';

export interface Queue extends Pick<
  NodeStore<JobEvent>,
  'name' | 'merge' | 'delete'
> {
  read(id: string): Promise<JobEvent | null>;
  list(order: Order, limit: number, after?: string): Promise<JobEvent[]>;
}

const nodeQueue = (store: NodeStore<JobEvent>): Queue => ({
  ...store,
  list: (orderBy, first, value = '') =>
    store.query({
      orderBy,
      startAfter: { value },
      endAt: { value: '\uffff' },
      first,
    }),
});

export const QUEUES: Record<Home | 'timed', Queue> = {
  firestore: {
    ...documentEvents,
    list: async (order, limit, after) =>
      (await documentEvents.page(order, { limit, after })).items,
  },
  database: nodeQueue(nodeEvents),
  timed: nodeQueue(timedEvents),
};

export interface Queued {
  queue: Queue;
  event: JobEvent;
}

/** The first events of all the queues together. */
export async function listEvents(
  order: Order,
  limit: number,
  after?: string,
): Promise<Queued[]> {
  const lists = await Promise.all(
    Object.values(QUEUES).map(async (queue) =>
      (await queue.list(order, limit, after)).map((event) => ({
        queue,
        event,
      })),
    ),
  );
  return lists
    .flat()
    .sort((a, b) => (String(a.event[order]) < String(b.event[order]) ? -1 : 1))
    .slice(0, limit);
}

export async function findEvent(id: string): Promise<Queued | undefined> {
  for (const queue of Object.values(QUEUES)) {
    const event = await queue.read(id);
    if (event) return { queue, event };
  }
  return undefined;
}

let lastMade = 0;

/** Due at once. No two have the same time, so a request's events keep their order. */
export function newEvent(
  job: string,
  data: unknown,
  {
    id = randomUUID(),
    by = null,
    member = null,
  }: Partial<Pick<JobEvent, 'id' | 'by' | 'member'>>,
): JobEvent {
  const at = (lastMade = Math.max(Date.now(), lastMade + 1));
  return {
    id,
    job,
    data: JSON.stringify(data),
    by,
    member,
    at,
    tries: 0,
    problem: '',
    dueKey: sortKeyOf(Date.now(), id),
    failingKey: null,
  };
}

import { defineCollection } from '@/lib/platform/records/collection';
import { defineNode } from '@/lib/platform/records/node';
import { UNTIED_PEOPLE } from '@/lib/platform/records/personal';
import { jobEventSchema } from './schema';

// An event is stored in the same commit as its cause, so each database has a queue.

export const documentEvents = defineCollection({
  name: 'jobs',
  schema: jobEventSchema,
  queries: {
    dueKey: { order: ['dueKey', 'asc'] },
    failingKey: { order: ['failingKey', 'asc'] },
  },
  personal: UNTIED_PEOPLE,
});

const queue = { schema: jobEventSchema, indexes: ['dueKey', 'failingKey'] };

export const nodeEvents = defineNode({
  ...queue,
  name: 'jobs',
  personal: UNTIED_PEOPLE,
});

/** One for each timed job, due when its next period begins. A restore must not turn that back. */
export const timedEvents = defineNode({
  ...queue,
  name: 'timedJobs',
  personal: 'none',
  passing: true,
});

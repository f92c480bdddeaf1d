import * as z from 'zod';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineCollection } from '@/lib/platform/records/collection';
import { NOBODY } from '@/lib/platform/records/personal';
import { LIMITS } from '@/lib/shared/limits';

/** They are the church's, so any editor may finish one, and it outlasts its writer's account. */
export const pageDrafts = defineCollection({
  name: 'pageDrafts',
  schema: z.object({
    id: z.string(),
    page: z.string(),
    title: z.string(),
    description: z.string(),
    body: z.string(),
    path: z.string(),
    basedOn: z.string().nullable(),
    by: z.string(),
    at: z.number().min(0).max(1e14),
  }),
  queries: {
    newest: { order: ['sortKey', 'desc'] },
    of: { equal: ['page'], order: ['sortKey', 'desc'] },
  },
  personal: [{ by: 'by', export: false, erase: () => ({ by: NOBODY }) }],
});

export const pageSaves = defineCounter({
  name: 'pageSaves',
  perHour: LIMITS.pageSavesPerHour,
  allows: 'save pages # times',
  personal: [{ by: '.key', export: 'rateLimits/pageSaves', erase: 'delete' }],
});

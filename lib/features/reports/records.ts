import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineCollection } from '@/lib/platform/records/collection';
import { LIMITS } from '@/lib/shared/limits';
import { reportSchema } from './schema';

export const reports = defineCollection({
  name: 'reports',
  schema: reportSchema,
  queries: {
    all: { order: ['sortKey', 'asc'] },
    about: { equal: ['kind', 'target'] },
  },
  personal: [
    {
      by: 'reporter',
      export: 'reports',
      // Its copy of the words is someone else's.
      view: ({ text, rest, picture, author, ...own }) => own,
      erase: 'delete',
    },
    // An author is not told who reported them.
    { by: 'author', export: false, erase: 'delete' },
  ],
});

export const reportTurns = defineCounter({
  name: 'reports',
  perHour: LIMITS.reportsPerHour,
  allows: 'send # reports',
  personal: [{ by: '.key', export: 'rateLimits/reports', erase: 'delete' }],
});

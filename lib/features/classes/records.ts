import { defineCollection } from '@/lib/platform/records/collection';
import { classSchema } from './schema';

export const classes = defineCollection({
  name: 'classes',
  schema: classSchema,
  // The key is the start date, then the id.
  queries: {
    latest: { order: ['startKey', 'desc'] },
    running: { equal: ['ended'] },
  },
  personal: 'none',
});

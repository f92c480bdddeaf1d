import { defineCollection } from '@/lib/platform/records/collection';
import { eventSchema } from './schema';

export const events = defineCollection({
  name: 'events',
  schema: eventSchema,
  // The key is the last day on which it may fall, then its id.
  queries: {
    ending: { order: ['endKey', 'asc'] },
    latest: { order: ['endKey', 'desc'] },
    changed: { order: ['changedKey', 'asc'] },
  },
  personal: 'none',
  public: true,
});

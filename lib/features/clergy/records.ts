import { defineCollection } from '@/lib/platform/records/collection';
import { clericSchema } from './schema';

export const clergy = defineCollection({
  name: 'clergy',
  schema: clericSchema,
  queries: {
    all: { order: ['sortKey', 'asc'] },
    // Only those who consent have this key.
    listed: { order: ['listedKey', 'asc'] },
    of: { equal: ['uid'] },
  },
  personal: [
    {
      by: 'uid',
      export: 'clergy',
      // The church keeps its record of whom it ordained, but no longer shows it.
      erase: () => ({
        uid: null,
        consent: false,
        withdrew: false,
        listedKey: null,
        updatedAt: Date.now(),
      }),
    },
  ],
  public: true,
});

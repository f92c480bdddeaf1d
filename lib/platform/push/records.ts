import { defineCollection } from '@/lib/platform/records/collection';
import { deviceSchema } from './schema';

/** By the hash of its endpoint, so that a device is one member's at a time. */
export const devices = defineCollection({
  name: 'pushDevices',
  schema: deviceSchema,
  queries: { of: { equal: ['uid'], order: ['sortKey', 'desc'] } },
  personal: [
    {
      by: 'uid',
      export: 'pushDevices',
      view: ({ keys, ...device }) => device,
      erase: 'delete',
    },
  ],
});

import * as z from 'zod';
import { defineCollection } from '@/lib/platform/records/collection';
import { idSchema } from '@/lib/shared/validate';
import { profileRecordSchema } from './record';

export const profiles = defineCollection({
  name: 'profiles',
  schema: profileRecordSchema,
  queries: {
    all: { order: ['sortKey', 'asc'] },
    named: { contains: 'namePrefixes', order: ['sortKey', 'asc'] },
  },
  personal: [{ by: '.key', export: 'profile', erase: 'delete' }],
  public: true,
});

/** By a handle's key. One is never given up on a rename, so an old address still names its owner. */
export const handles = defineCollection({
  name: 'handles',
  schema: z.object({ uid: idSchema }),
  personal: [{ by: 'uid', export: 'handles', erase: 'delete' }],
});

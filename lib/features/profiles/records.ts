import * as z from 'zod';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineCollection } from '@/lib/platform/records/collection';
import { LIMITS } from '@/lib/shared/limits';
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

/** By a handle's key. A few outlast a rename, so that an old address still names its owner. */
export const handles = defineCollection({
  name: 'handles',
  schema: z.object({
    id: z.string(),
    uid: idSchema,
    /** When a rename last took it. Zero for a first handle. */
    takenAt: z.number().catch(0),
    /** It has been its owner's address for a day or more. */
    lasted: z.boolean().catch(false),
    /** Set once it is freed. It then leads nowhere, and until this time only its last owner can take it. */
    restsUntil: z.number().positive().nullable().catch(null),
  }),
  queries: { heldBy: { equal: ['uid'] } },
  personal: [{ by: 'uid', export: 'handles', erase: 'delete' }],
});

export const editTurns = defineCounter({
  name: 'profileEdits',
  perHour: LIMITS.profileEditsPerHour,
  allows: 'edit your profile # times',
  personal: [
    { by: '.key', export: 'rateLimits/profileEdits', erase: 'delete' },
  ],
});

import * as z from 'zod';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineCollection } from '@/lib/platform/records/collection';
import { idSchema } from '@/lib/shared/validate';
import { PRAYER_LIMITS } from './limits';
import { prayerSchema } from './schema';

export const prayers = defineCollection({
  name: 'prayers',
  schema: prayerSchema,
  queries: {
    of: { equal: ['uid'], order: ['sortKey', 'desc'] },
    // The key is the time of lapsing. One that was closed has none.
    open: { equal: ['to'], order: ['openKey', 'desc'] },
    standingIn: { equal: ['standIn'], order: ['openKey', 'desc'] },
  },
  personal: [{ by: 'uid', export: 'prayerRequests', erase: 'delete' }],
});

/** One for each "I prayed". */
export const prayedMarks = defineCollection({
  name: 'prayedMarks',
  schema: z.object({
    id: z.string(),
    prayer: idSchema,
    uid: idSchema,
    asker: idSchema.nullable(),
    at: z.number(),
  }),
  queries: { on: { equal: ['prayer'], order: ['uid', 'asc'] } },
  personal: [
    {
      by: 'uid',
      export: 'prayedFor',
      // The request may be nameless.
      view: ({ asker, ...own }) => own,
      erase: 'delete',
    },
    // An asker is not told who prayed.
    { by: 'asker', export: false, erase: 'delete' },
  ],
});

export const askTurns = defineCounter({
  name: 'prayers',
  perHour: PRAYER_LIMITS.requestsPerHour,
  allows: 'ask for prayers # times',
  personal: [{ by: '.key', export: 'rateLimits/prayers', erase: 'delete' }],
});

/** By a hash of the visitor's network address, too short to identify anyone. */
export const visitorTurns = defineCounter({
  name: 'visitorPrayers',
  perHour: PRAYER_LIMITS.requestsPerHour,
  allows: 'ask for prayers # times',
  personal: 'none',
});

export const changeTurns = defineCounter({
  name: 'prayerChanges',
  perHour: PRAYER_LIMITS.changesPerHour,
  allows: 'change your requests # times',
  personal: [
    { by: '.key', export: 'rateLimits/prayerChanges', erase: 'delete' },
  ],
});

export const prayedTurns = defineCounter({
  name: 'prayed',
  perHour: PRAYER_LIMITS.prayedPerHour,
  allows: 'press “I prayed” # times',
  personal: [{ by: '.key', export: 'rateLimits/prayed', erase: 'delete' }],
});

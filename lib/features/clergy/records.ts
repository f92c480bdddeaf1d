import * as z from 'zod';
import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineCollection } from '@/lib/platform/records/collection';
import { LIMITS } from '@/lib/shared/limits';
import { clericSchema } from './schema';

export const clergy = defineCollection({
  name: 'clergy',
  schema: clericSchema,
  queries: {
    all: { order: ['sortKey', 'asc'] },
    // Only those who consent have this key.
    listed: { order: ['listedKey', 'asc'] },
    of: { equal: ['uid'] },
    standing: { equal: ['standing'] },
    marked: { equal: ['withdrew'] },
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

/** By uid: someone who took themselves off the register. It outlasts their entries. */
export const withdrawals = defineCollection({
  name: 'clergyWithdrawals',
  // A damaged record is still a withdrawal.
  schema: z.object({
    id: z.string(),
    at: z.number().catch(0),
    /** Of the names on their entries, so that an erased entry leaves no name. */
    nameHashes: z.array(z.string()).catch([]),
  }),
  queries: { named: { contains: 'nameHashes' } },
  personal: [{ by: '.key', export: 'clergyWithdrawal', erase: 'delete' }],
  public: true,
});

/** Each is a line in the log. Withdrawing is never counted. */
export const consentTurns = defineCounter({
  name: 'consents',
  perHour: LIMITS.consentsPerHour,
  allows: 'list yourself # times',
  personal: [{ by: '.key', export: 'rateLimits/consents', erase: 'delete' }],
});

import { defineCounter } from '@/lib/platform/rate-limit/server';
import { defineCollection } from '@/lib/platform/records/collection';
import { LIMITS } from '@/lib/shared/limits';
import { enquirySchema } from './schema';

export const enquiries = defineCollection({
  name: 'enquiries',
  schema: enquirySchema,
  queries: {
    all: { order: ['sortKey', 'desc'] },
    byState: { equal: ['handled'], order: ['sortKey', 'desc'] },
    // Format 1 marked with this key those that it had yet to forward.
    marked: { order: ['retryKey', 'asc'] },
  },
  personal: [
    { by: 'email', byEmail: true, export: 'enquiries', erase: 'delete' },
  ],
});

/** By a hash of the visitor's network address, too short to identify anyone. */
export const contactTurns = defineCounter({
  name: 'contact',
  perHour: LIMITS.contactsPerHour,
  allows: 'send # messages',
  personal: 'none',
});

export const forwardTurns = defineCounter({
  name: 'forwards',
  perHour: LIMITS.forwardsPerHour,
  allows: 'forward # messages',
  personal: 'none',
});

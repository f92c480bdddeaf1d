import { defineCollection } from '@/lib/platform/records/collection';
import { formerLedgerSchema, NO_PAYER, stripePaymentSchema } from './schema';

export const stripePayments = defineCollection({
  name: 'stripePayments',
  schema: stripePaymentSchema,
  queries: { in: { equal: ['state'], order: ['sortKey', 'desc'] } },
  // The church keeps its record of money received, without the payer.
  personal: [
    {
      by: 'student',
      export: 'paymentsForMe',
      erase: () => NO_PAYER,
      view: ({ name, email, ...shown }) => shown,
    },
    {
      by: 'email',
      byEmail: true,
      export: 'paymentsByMe',
      view: ({ student, program, ...shown }) => shown,
      erase: () => ({ name: '', email: '' }),
    },
  ],
});

/** What is left of a ledger once its student's account is deleted. */
export const formerLedgers = defineCollection({
  name: 'formerLedgers',
  schema: formerLedgerSchema,
  queries: { all: { order: ['sortKey', 'asc'] } },
  personal: 'none',
});

import * as z from 'zod';

const written = z.object({
  id: z.string(),
  by: z.string(),
  at: z.number().min(0).max(1e14),
  /** How many acts the history held when it was written, which places it among them. */
  after: z.int().min(0),
  note: z.string(),
});

/** One entry in an enrolment's `ledger`. Entries are only added. */
export const ledgerEntrySchema = z.discriminatedUnion('type', [
  written.extend({
    type: z.enum(['payment', 'waiver', 'refund']),
    cents: z.int().positive(),
    /** When the money moved. */
    date: z.iso.date(),
    /** The payment's name at Stripe. */
    stripe: z.string().optional(),
  }),
  written.extend({ type: z.literal('reversal'), of: z.string() }),
]);

export type LedgerEntry = z.output<typeof ledgerEntrySchema>;

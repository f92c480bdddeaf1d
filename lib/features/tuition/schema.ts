import * as z from 'zod';
import type { Line, Sums, Tuition } from '@/lib/features/studies/ledger';
import { pageQuerySchema } from '@/lib/shared/paging';
import { daySchema, idSchema, textSchema } from '@/lib/shared/validate';
import { TUITION_LIMITS } from './limits';
import { formatMoney } from './money';

const centsSchema = z
  .int('The amount must be in whole cents.')
  .positive('The amount must be more than nothing.')
  .max(
    TUITION_LIMITS.cents,
    `The amount can be at most ${formatMoney(TUITION_LIMITS.cents)}.`,
  );

const request = z.strictObject({
  id: idSchema.max(64),
  /** The `version` that the teacher was looking at. */
  basedOn: z.int(),
  note: textSchema('The note', TUITION_LIMITS.note)
    .overwrite((text) => text.replace(/[\s\p{Cc}]+/gu, ' '))
    .default(''),
});

export const entryRequestSchema = z.discriminatedUnion('type', [
  request.extend({
    type: z.enum(['payment', 'waiver', 'refund']),
    cents: centsSchema,
    date: daySchema,
  }),
  request.extend({ type: z.literal('reversal'), of: idSchema }),
]);

export type EntryRequest = z.output<typeof entryRequestSchema>;

/** `stripePayments/{hash of its Checkout Session}`. That it exists is what stops a second entry. */
export const stripePaymentSchema = z.object({
  id: idSchema,
  /** What Stripe's dashboard finds it by. */
  stripe: z.string(),
  /** In the smallest unit of `currency`. */
  amount: z.int(),
  currency: z.string(),
  date: z.iso.date(),
  test: z.boolean(),
  state: z.enum(['waiting', 'aside', 'recorded']),
  /** These say whose it may be, and are cleared once it is in a ledger. */
  name: z.string().catch(''),
  email: z.string().catch(''),
  student: idSchema.nullable().catch(null),
  program: z.string().catch(''),
});

export type StripePayment = z.output<typeof stripePaymentSchema>;

export const NO_PAYER = { name: '', email: '', student: null, program: '' };

export const placingSchema = z.union(
  [
    z.strictObject({ aside: z.boolean() }),
    z.strictObject({
      enrolment: idSchema,
      /** What it came to in dollars, if it was paid in another currency. */
      cents: centsSchema.optional(),
    }),
  ],
  'Choose whose payment it is, and give any amount in whole cents.',
);

export type Placing = z.output<typeof placingSchema>;

/** A line without anything that tells whose it was. */
const keptLineSchema = z.object({
  type: z.enum(['fee', 'payment', 'waiver', 'refund', 'reversal']),
  change: z.int(),
  date: z.iso.date(),
  reversed: z.boolean(),
  receipt: z.string(),
  stripe: z.string(),
});

export type KeptLine = z.output<typeof keptLineSchema>;

export const formerLedgerSchema = z.object({
  id: idSchema,
  programName: z.string(),
  lines: z.array(keptLineSchema),
});

export type ShownLine = KeptLine & Pick<Line, 'id' | 'note' | 'of'>;

export interface LedgerView extends Sums {
  tuition: Tuition | null;
  lines: ShownLine[];
  version: number;
  /** The church's day, by which the other lines are dated. */
  today: string;
  /** For the student, while something is owed. */
  howToPay: { instructions: string; link: string; automatic: boolean } | null;
}

export interface Account extends Sums {
  /** The enrolment's. Null once the student's account is deleted. */
  id: string | null;
  name: string;
  programName: string;
  withdrawn: boolean;
}

export interface Totals extends Sums {
  /** The balances above zero, and those below. */
  owed: number;
  credit: number;
}

export interface Books {
  totals: Totals;
  programs: (Totals & { name: string })[];
  accounts: Account[];
  /** Whether students are told how to pay. */
  payable: boolean;
}

export const strayQuerySchema = pageQuerySchema.extend({
  show: z.enum(['waiting', 'aside']).default('waiting'),
});

export const exportQuerySchema = z.object({
  of: z.enum(['totals', 'entries']).default('totals'),
});

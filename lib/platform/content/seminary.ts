import { z } from 'zod';
import { distinctList, sample, text } from './check';
import { secureLink } from './secure-link';

const factList = z.strictObject({
  /** What Administration calls it. */
  title: text.optional(),
  sample,
  entries: distinctList(
    z.strictObject({ name: text, note: text.optional() }),
    'name',
  ),
});

export const seminarySchema = z.strictObject({
  degreeStatement: text,
  tuition: z.strictObject({
    subject: text.default('Our programs'),
    /** Format 1's wording, which is used in place of `subject`. */
    opening: text.optional(),
    sample,
  }),
  /** Shown to a student who owes tuition. */
  howToPay: text.optional(),
  paymentLink: secureLink.optional(),
  state: z.strictObject({ name: text, sample }),
  lists: z.record(z.string(), factList),
});

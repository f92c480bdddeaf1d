import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { pageQuerySchema } from '@/lib/shared/paging';
import {
  daySchema,
  idSchema,
  lineSchema,
  textSchema,
} from '@/lib/shared/validate';

const background = textSchema('Your background', LIMITS.answer);
const purpose = textSchema('Your reason', LIMITS.answer);
const place = textSchema('Where you live', LIMITS.title).default('');

export const draftSchema = z.object({
  fullName: textSchema('Full name', LIMITS.fullName),
  place,
  background,
  purpose,
});

/** Each request names its act, so that a retry does nothing twice. */
export const actSchema = z.object({ id: idSchema });

export const applicationSchema = actSchema.extend({
  fullName: lineSchema('Full name', LIMITS.fullName),
  place,
  background: background.min(1, 'Tell us a little about yourself.'),
  purpose: purpose.min(1, 'Tell us why you are applying.'),
  understood: z.literal(
    true,
    'Confirm that you have read what our degrees are.',
  ),
  /** Marks the fee and the work that the page showed. */
  shown: z.string().max(LIMITS.title).optional(),
});

export type Application = z.output<typeof applicationSchema>;

/** `basedOn` is the `version` that the teacher was looking at. */
const decision = actSchema.extend({ basedOn: z.int() });
const message = textSchema('The message', LIMITS.feedback);
const reason = message.min(1, 'Write a message that says why.');

export const GRADE_LENGTH = 20;

const feedback = decision.extend({
  grade: textSchema('The grade', GRADE_LENGTH)
    .transform((grade) => grade.replace(/\s+/g, ' '))
    .default(''),
});

export const decisionSchema = z.discriminatedUnion('type', [
  decision.extend({
    type: z.literal('admitted'),
    message: message.default(''),
  }),
  decision.extend({ type: z.literal('declined'), message: reason }),
  feedback.extend({
    type: z.literal('accepted'),
    message: message.default(''),
  }),
  feedback.extend({ type: z.literal('returned'), message: reason }),
  decision.extend({
    type: z.literal('tuition'),
    tuition: z.enum(['due', 'paid', 'waived']),
  }),
  decision.extend({
    type: z.literal('issued'),
    holder: lineSchema('The name', LIMITS.fullName),
    date: daySchema,
  }),
]);

export type Decision = z.output<typeof decisionSchema>;

export const enrolmentQuerySchema = pageQuerySchema.extend({
  show: z.enum(['queue', 'all']).default('queue'),
});

import * as z from 'zod';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import { LIMITS } from '@/lib/shared/limits';
import { pageQuerySchema } from '@/lib/shared/paging';
import { visible } from '@/lib/shared/text/fold';
import {
  daySchema,
  idSchema,
  lineSchema,
  proseSchema,
  textSchema,
} from '@/lib/shared/validate';
import { WORK_LIMITS } from './limits';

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

/** A text from the editor. */
export const writingSchema = (label: string, limit: number): z.ZodString =>
  proseSchema(label, limit).refine(
    (content) => content.length > limit || !isTooIntricate(content),
    'This has too many lines, lists or marks to format. Please shorten it.',
  );

export const typedWorkSchema = z.object({
  /** The piece of work that it was written for. */
  step: idSchema,
  content: writingSchema('Your work', WORK_LIMITS.typed).refine(
    (content) => visible(content).trim(),
    'Type your work first.',
  ),
  markdown: z.boolean().default(true),
});

export type TypedWork = z.output<typeof typedWorkSchema>;

/** `basedOn` is the `version` that the teacher was looking at. */
const decision = actSchema.extend({ basedOn: z.int() });
const message = textSchema('The message', LIMITS.feedback);
const reason = message.min(1, 'Write a message that says why.');

const grade = textSchema('The grade', WORK_LIMITS.grade).transform((typed) =>
  typed.replace(/\s+/g, ' '),
);

const feedback = decision.extend({
  grade: grade.default(''),
  /** The id under which a marked-up file was uploaded. */
  upload: idSchema.or(z.literal('')).default(''),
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
  decision.extend({ type: z.literal('regraded'), step: idSchema, grade }),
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

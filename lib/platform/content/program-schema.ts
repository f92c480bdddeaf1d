import { z } from 'zod';
import { distinctList, sample, sitePath, slug, text } from './check';
import { secureLink } from './secure-link';

const pageRange = z
  .strictObject({ min: z.int().positive(), max: z.int().positive() })
  .refine(
    ({ min, max }) => min <= max,
    'The fewest pages must not be more than the most',
  );

const step = z.strictObject({
  id: slug,
  title: text,
  description: text,
  pages: pageRange.optional(),
  sample,
});

const program = z.strictObject({
  id: slug,
  kind: z.enum(['course', 'degree', 'ministry', 'orders']),
  name: text,
  award: text,
  awardIsSample: sample,
  path: sitePath,
  summary: text,
  tuition: z
    .number('Write an amount in dollars, such as 300')
    .positive('Write an amount above 0, or none if it is free')
    .nullable(),
  /** In place of the seminary's own. */
  paymentLink: secureLink.optional(),
  steps: distinctList(step, 'id'),
  /** It takes no applications and is off the public lists. Its students go on. */
  retired: z.boolean().optional(),
});

export const programsSchema = distinctList(program, 'id');

export type PageRange = z.output<typeof pageRange>;
export type ProgramStep = z.output<typeof step>;
export type Program = z.output<typeof program>;

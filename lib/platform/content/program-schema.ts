import { z } from 'zod';
import { distinctList, sample, sitePath, slug, text } from './check';

const pageRange = z
  .strictObject({ min: z.int().positive(), max: z.int().positive() })
  .refine(({ min, max }) => min <= max, 'min must not be more than max');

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
    .number('Write a number with no dollar sign, or null')
    .positive('Write null when there is no tuition')
    .nullable(),
  steps: distinctList(step, 'id'),
});

export const programsSchema = distinctList(program, 'id');

export type PageRange = z.output<typeof pageRange>;
export type ProgramStep = z.output<typeof step>;
export type Program = z.output<typeof program>;

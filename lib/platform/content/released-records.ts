import * as z from 'zod';
import { defineCollection } from '@/lib/platform/records/collection';
import { letterheadSchema, termsSchema } from './terms';

const releasedSchema = z.object({
  programs: z.array(termsSchema.extend({ id: z.string() })),
  letterhead: letterheadSchema,
});

export type Released = z.output<typeof releasedSchema>;

/** One document, `site`, written once. It serves the enrolments and credentials that were stored with no terms of their own. */
export const releasedTerms = defineCollection({
  name: 'releasedTerms',
  schema: releasedSchema,
  personal: 'none',
});

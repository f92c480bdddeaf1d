import * as z from 'zod';
import type { Facts } from './facts';
import type { Program } from './program-schema';

// What a record copies from the facts, so that no later change to those reaches it.
// These schemas read what was stored, so they must never grow stricter.

/** What a student agrees to by applying. */
export const termsSchema = z.object({
  kind: z.string(),
  name: z.string(),
  award: z.string(),
  tuition: z.number().nullable(),
  steps: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      description: z.string(),
      pages: z.object({ min: z.number(), max: z.number() }).optional(),
    }),
  ),
});

export type Terms = z.output<typeof termsSchema>;

export const termsOf = (program: Program): Terms => termsSchema.parse(program);

/** What a certificate says of the church. */
export const letterheadSchema = z.object({
  church: z.string(),
  degreeStatement: z.string(),
  logo: z.string().nullable(),
  colour: z.string(),
});

export type Letterhead = z.output<typeof letterheadSchema>;

export const letterheadOf = ({ community, seminary }: Facts): Letterhead => ({
  church: community.name,
  degreeStatement: seminary.degreeStatement,
  logo: community.logo?.url ?? null,
  colour: community.colour,
});

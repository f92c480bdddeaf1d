import * as z from 'zod';
import { letterheadSchema } from '@/lib/platform/content/terms';
import { idSchema } from '@/lib/shared/validate';

// A transcript or a letter of good standing, as it was printed. These schemas must never grow stricter.

const day = z.iso.date();

const transcript = z.object({
  kind: z.literal('transcript'),
  holder: z.string(),
  programs: z.array(
    z.object({
      name: z.string(),
      admitted: day,
      status: z.enum(['studying', 'withdrawn', 'completed']),
      ended: day.nullable(),
      work: z.array(
        z.object({
          title: z.string(),
          accepted: day.nullable(),
          grade: z.string(),
        }),
      ),
    }),
  ),
  awards: z.array(
    z.object({
      /** Never shown. By it the check can tell that the award has since been revoked. */
      code: z.string(),
      award: z.string(),
      date: day,
      selfIssued: z.boolean(),
    }),
  ),
});

const letter = z.object({
  kind: z.literal('letter'),
  holder: z.string(),
  order: z.string(),
  parish: z.string(),
  received: z.string(),
  receivedOn: day.nullable(),
});

export type Transcript = z.output<typeof transcript>;
export type Letter = z.output<typeof letter>;

/** `papers/{code}`. */
export const paperSchema = z.object({
  id: idSchema,
  says: z.discriminatedUnion('kind', [transcript, letter]),
  date: day,
  /** `keeper` is a holder who, as an administrator, can change the records that it draws on. */
  issuer: z.enum(['church', 'holder', 'keeper']),
  letterhead: letterheadSchema,
  revokedAt: z.number().min(0).max(1e14).nullable(),
  holderUid: idSchema.nullable().catch(null),
  /** A letter's entry in the register of clergy. */
  cleric: idSchema.nullable().catch(null),
});

export type Paper = z.output<typeof paperSchema>;

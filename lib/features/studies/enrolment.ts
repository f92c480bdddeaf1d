import * as z from 'zod';
import { termsSchema } from '@/lib/platform/content/terms';
import { idSchema } from '@/lib/shared/validate';
import { ledgerEntrySchema } from './ledger-entry';

const answers = z.object({
  fullName: z.string(),
  place: z.string(),
  background: z.string(),
  purpose: z.string(),
});

export type Answers = z.output<typeof answers>;

const file = z.object({
  name: z.string(),
  /** In Storage. */
  path: z.string(),
  contentType: z.string(),
  bytes: z.number(),
  /** Known only for a PDF. */
  pages: z.number().nullable(),
});

export type WorkFile = z.output<typeof file>;

/** Of work that was typed here. Its text is the act's file. */
const typed = z.object({
  markdown: z.boolean(),
  words: z.number(),
  /** Named on the record, so that they are not swept away as unused. */
  pictures: z.array(z.string()),
});

export type Typed = z.output<typeof typed>;

const deed = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('applied'),
    answers,
    /** As the program stood. An application from the first release has none. */
    terms: termsSchema.optional(),
  }),
  z.object({ type: z.literal('withdrew') }),
  z.object({
    type: z.literal('handed-in'),
    step: z.string(),
    file,
    typed: typed.optional(),
  }),
  z.object({ type: z.enum(['admitted', 'declined']), message: z.string() }),
  z.object({
    type: z.enum(['accepted', 'returned']),
    step: z.string(),
    message: z.string(),
    /** In the teacher's own words, such as "A-" or "Pass". Only accepted work has one on a transcript. */
    grade: z.string().optional(),
    /** The marked-up file, and the id that it was uploaded under. */
    file: file.optional(),
    upload: z.string().optional(),
  }),
  /** It corrects the grade of work that was accepted. */
  z.object({
    type: z.literal('regraded'),
    step: z.string(),
    grade: z.string(),
  }),
  z.object({
    type: z.literal('tuition'),
    tuition: z.enum(['due', 'paid', 'waived']),
  }),
  z.object({ type: z.literal('issued'), code: idSchema }),
]);

/** Something that a student or a teacher does. */
export type Deed = z.output<typeof deed>;

const act = z.intersection(
  deed,
  z.object({ id: z.string(), by: idSchema, at: z.number().min(0).max(1e14) }),
);

/** A deed once it is done. Acts are only ever added, so every attempt and its feedback is kept. */
export type Act = z.output<typeof act>;

/** `enrolments/{program}_{uid}`: one person in one program. */
export const enrolmentSchema = z.object({
  id: z.string(),
  student: idSchema,
  program: z.string(),
  /** An application that has not been sent. Only its author sees it. */
  draft: answers.nullable().catch(null),
  history: z.array(act).default([]),
  ledger: z.array(ledgerEntrySchema).optional(),
  /** The account is being deleted, and the ledger's sums have been copied out. */
  ledgerClosed: z.boolean().optional(),
});

export type Enrolment = z.output<typeof enrolmentSchema>;

export const enrolmentId = (program: string, uid: string): string =>
  `${program}_${uid}`;

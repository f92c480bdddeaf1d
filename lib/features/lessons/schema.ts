import * as z from 'zod';
import { writingSchema } from '@/lib/features/studies/schema';
import { LIMITS } from '@/lib/shared/limits';
import { webAddress } from '@/lib/shared/text/web-address';
import { idSchema, lineSchema, textSchema } from '@/lib/shared/validate';
import { LESSON_LIMITS } from './limits';
import type { Entry } from './outline';

const fileSchema = z.object({
  id: idSchema,
  name: z.string(),
  bytes: z.number(),
  /** Of a recording. */
  seconds: z.number().nullable(),
});

export type LessonFile = z.output<typeof fileSchema>;

const readingSchema = z.object({
  kind: z.enum(['library', 'book', 'file', 'link']),
  /** A reference to the library, a book's title, a file's id or a web address. */
  source: z.string(),
  /** Such as which chapters. A link is shown by it. */
  note: z.string(),
  /** What it was called when the lesson was saved. */
  title: z.string(),
  /** Empty for a file, and for the library, whose citations are linked as they are drawn. */
  href: z.string().regex(/^(\/(?!\/)|https?:|$)/),
});

export type Reading = z.output<typeof readingSchema>;

/** `lessons/{program}_{id}`. Its title and place are in the outline. */
export const lessonSchema = z.object({
  id: z.string(),
  content: z.string(),
  markdown: z.boolean().catch(false),
  readings: z.array(readingSchema),
  recording: fileSchema.nullable(),
  updatedAt: z.number().min(0).max(1e14).catch(0),
});

export type Lesson = z.output<typeof lessonSchema>;

export const lessonKey = (program: string, id: string): string =>
  `${program}_${id}`;

export interface LessonView extends Lesson, Omit<Entry, 'kind'> {
  programName: string;
  /** The reader's own enrolment, if they are a student of this program. */
  enrolment: string | null;
}

const DUE = `The due date must be a whole number of days from 0 to ${LESSON_LIMITS.dueDays.toLocaleString('en-US')}, or empty.`;
const dueDays = z
  .int(DUE)
  .min(0, DUE)
  .max(LESSON_LIMITS.dueDays, DUE)
  .nullable();

const chosenReading = z
  .object({
    kind: readingSchema.shape.kind,
    source: textSchema('A reading', LIMITS.link).min(
      1,
      'A reading is empty. Fill it in, or remove it.',
    ),
    note: textSchema('A reading’s note', LIMITS.title).default(''),
  })
  .refine(
    ({ kind, source }) => kind !== 'link' || !source || webAddress(source),
    'A reading’s link is not a web address.',
  );

export type ChosenReading = z.output<typeof chosenReading>;

export const lessonSaveSchema = z.object({
  title: lineSchema('Title', LIMITS.title),
  content: writingSchema('The lesson', LESSON_LIMITS.content).default(''),
  markdown: z.boolean().default(true),
  readings: z
    .array(chosenReading)
    .max(
      LESSON_LIMITS.readings,
      `A lesson can have ${LESSON_LIMITS.readings} readings.`,
    )
    .default([]),
  /** The id that it was uploaded under. */
  recording: idSchema.nullable().default(null),
  dueDays: dueDays.default(null),
  draft: z.boolean().default(false),
  /** The `updatedAt` of the version that was edited. Null for a new lesson. */
  basedOn: z.number().nullable().default(null),
});

export type LessonSave = z.output<typeof lessonSaveSchema>;

export const itemSchema = z.string().max(LIMITS.title);

export const outlineChangeSchema = z.strictObject({
  item: itemSchema,
  /** The item that it is to stand before, or null for the end. */
  before: itemSchema.nullable().optional(),
  /** Of written work. A lesson's is saved with the lesson. */
  dueDays: dueDays.optional(),
});

export type OutlineChange = z.output<typeof outlineChangeSchema>;

export const doneSchema = z.strictObject({ done: z.boolean() });

export const fileKindSchema = z.enum(
  ['reading', 'recording'],
  'A file is a reading or a recording.',
);

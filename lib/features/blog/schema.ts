import * as z from 'zod';
import { pictureSchema } from '@/lib/features/pictures/schema';
import { LIMITS } from '@/lib/shared/limits';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import { idSchema, proseSchema, textSchema } from '@/lib/shared/validate';
import { isComplete } from './post';
import { distinctTopics, topicKey } from './topics';

export const INCOMPLETE = 'Title and Content are required.';

const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

const topicsSchema = z
  .array(
    textSchema('A topic', LIMITS.topic)
      .overwrite(oneLine)
      .refine(topicKey, 'A topic needs a letter or a digit.'),
  )
  .overwrite(distinctTopics)
  .max(LIMITS.topics, `A post can have at most ${LIMITS.topics} topics.`);

const momentSchema = z.iso
  .datetime({
    offset: true,
    error:
      'Give the time to publish with its zone, as in 2030-04-21T09:00:00-05:00.',
  })
  .transform((moment) => new Date(moment).toISOString())
  .refine((moment) => /^\d/.test(moment), 'That time is too far away.');

export const postSaveSchema = z
  .strictObject({
    title: textSchema('Title', LIMITS.title).overwrite(oneLine),
    /** `checkSave` bounds it, unless it is what the post already holds. */
    content: proseSchema('Content', LIMITS.requestBytes),
    markdown: z.boolean().default(false),
    picture: pictureSchema.nullable().default(null),
    alt: textSchema('The picture’s description', LIMITS.pictureAlt)
      .overwrite(oneLine)
      .default(''),
    // An older tab or program names none of the next three, and the post then keeps what it has.
    topics: topicsSchema.optional(),
    /** Its other facts are read from the stored file. */
    recording: z
      .object({ url: z.string().max(2000) })
      .nullable()
      .optional(),
    /** Keeps it a draft until then, whatever `draft` says. */
    publishAt: momentSchema.nullable().optional(),
    /** Has it emailed once it is published. Left out, a draft keeps what it has. */
    emailIt: z.boolean().optional(),
    draft: z.boolean().default(false),
    /** The `updatedAt` of the version that was edited. Null for a new post. */
    basedOn: z.number().nullable().default(null),
    /** Chosen by the form, so that its own earlier save never counts as someone else's. */
    editor: idSchema,
  })
  .refine(
    (save) => (save.draft && !save.publishAt) || isComplete(save),
    INCOMPLETE,
  )
  .refine(
    ({ draft, title, content }) => !draft || title || content,
    'A draft needs a title or some content.',
  );

export type PostSave = z.output<typeof postSaveSchema>;

export const feedQuerySchema = z.object({
  before: z.string().regex(SORT_KEY_PATTERN).optional(),
});

export const topicQuerySchema = z.object({
  q: z.string().max(1000).default(''),
});

export const versionQuerySchema = z.object({
  after: z
    .string()
    .regex(/^\d{1,15}$/)
    .optional(),
});

/** The ids of uploads that unsaved work in the caller's browser holds. */
export const spareQuerySchema = z.object({
  spare: z
    .string()
    .default('')
    .transform((ids) => ids.split(',')),
});

export const slugQuerySchema = z.object({ slug: z.string().max(1000) });

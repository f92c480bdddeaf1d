import * as z from 'zod';
import { pictureSchema } from '@/lib/features/pictures/schema';
import { LIMITS } from '@/lib/shared/limits';
import { SORT_KEY_PATTERN } from '@/lib/shared/time/sort-key';
import { idSchema, textSchema } from '@/lib/shared/validate';
import { isTooIntricate } from './markdown';
import { isComplete } from './post';

const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

export const postSaveSchema = z
  .strictObject({
    title: textSchema('Title', LIMITS.title).overwrite(oneLine),
    content: textSchema('Content', LIMITS.post),
    markdown: z.boolean().default(false),
    picture: pictureSchema.nullable().default(null),
    alt: textSchema('The picture’s description', LIMITS.pictureAlt)
      .overwrite(oneLine)
      .default(''),
    draft: z.boolean().default(false),
    /** The `updatedAt` of the version that was edited. Null for a new post. */
    basedOn: z.number().nullable().default(null),
    /** Chosen by the form, so that its own earlier save never counts as someone else's. */
    editor: idSchema,
  })
  .refine(
    (save) => save.draft || isComplete(save),
    'Title and Content are required.',
  )
  .refine(
    ({ draft, title, content }) => !draft || title || content,
    'A draft needs a title or some content.',
  )
  .refine(({ markdown, content }) => !markdown || !isTooIntricate(content), {
    path: ['content'],
    error:
      'This has too many lines, lists or marks to format. Divide it, or switch formatting off.',
  });

export type PostSave = z.output<typeof postSaveSchema>;

export const feedQuerySchema = z.object({
  before: z.string().regex(SORT_KEY_PATTERN).optional(),
});

export const slugQuerySchema = z.object({ slug: z.string().max(1000) });

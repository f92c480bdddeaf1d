import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';
import { idSchema } from '@/lib/shared/validate';

const textSchema = z.object({
  id: idSchema,
  title: z.string().min(1).max(200),
  names: z.array(z.string().min(1).max(200)).catch([]),
  credit: z.string().catch(''),
  rights: z.string().catch(''),
  /** A damaged record is never public. */
  membersOnly: z.boolean().catch(true),
  chapters: z.boolean(),
  codex: z.string().catch(''),
  runs: z.string().regex(/^[\d,-]+$/),
  /** How many passages it has. */
  count: z.int().min(0).catch(0),
  updatedAt: z.number().min(0).max(1e14),
});

export type LibraryText = z.output<typeof textSchema>;

/** The catalogue. It lies below the features, because posts, pages and email all look their citations up in it. */
export const libraryTexts = defineNode({
  name: 'libraryTexts',
  schema: textSchema,
  personal: 'none',
});

/** `{word}:{post's sort key}`: the numbers that follow the word in a published post. They go with their post. */
export const postMentions = defineNode({
  name: 'postMentions',
  schema: z.object({ post: idSchema, numbers: z.string() }),
  personal: 'none',
});

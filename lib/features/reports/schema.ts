import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { idSchema, textSchema } from '@/lib/shared/validate';
import { type Kind, KINDS } from './kinds';

const kindSchema = z.enum(Object.keys(KINDS) as Kind[]);
const roomSchema = z.union([idSchema, z.literal('')]).default('');

export const roomQuerySchema = z.object({ room: roomSchema });

export const newReportSchema = z.strictObject({
  kind: kindSchema,
  target: idSchema,
  room: roomSchema,
  reason: textSchema('The reason', LIMITS.note).default(''),
});

const uid = z.union([idSchema, z.literal('')]).catch('');

/** `reports/{id}`. It lasts until an administrator has dealt with it. */
export const reportSchema = z.object({
  id: z.string(),
  kind: kindSchema,
  target: idSchema,
  room: roomSchema,
  reporter: uid,
  author: uid,
  /** `author` is then kept only so that the report goes with their account. */
  nameless: z.boolean().default(false),
  reason: z.string().catch(''),
  /** As it stood when it was reported, since its author can edit it. */
  text: z.string().catch(''),
  picture: z.string().nullable().catch(null),
  slug: z.string().catch(''),
  /** A hash of a post that is longer than `text`. */
  rest: z.string().catch(''),
  /** The same member had a report about it open already. */
  again: z.boolean().catch(false),
  at: z.number().min(0).max(1e14),
});

export type Report = z.output<typeof reportSchema> & {
  reporterName: string;
  authorName: string;
};

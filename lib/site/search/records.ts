import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';

/** Says which indexes have a copy in Storage. It names nobody, and all of it can be made again. */
export const searchIndex = defineNode({
  name: 'searchIndex',
  schema: z.object({
    /** When it changes, every server drops the indexes that it holds. */
    generation: z.string().catch(''),
    stored: z.record(z.string(), z.unknown()).catch({}),
    /** When the daily job first ran. */
    began: z.number().optional().catch(undefined),
  }),
  depth: 0,
  personal: 'none',
  passing: true,
});

/** `{word}/{post}`: format 1's index. Nothing reads or adds to it, and `jobs.ts` removes it. */
export const postWords = defineNode({
  name: 'postWords',
  schema: z.number(),
  depth: 2,
  rules: { $word: { '.indexOn': '.value' } },
  personal: 'none',
});

import { z } from 'zod';

/** What can be edited: a file of facts, or a page. */
export type EditKey = `facts/${string}` | `pages/${string}`;

/** The id of the one document in `contentState`. */
export const SITE = 'site';

/** One save. It never changes. */
export const revisionSchema = z.object({
  id: z.string(),
  key: z.string(),
  /** `original` goes back to following `content/`. */
  action: z.enum(['saved', 'original', 'deleted']),
  /** What was saved. As text, it keeps its order and its nulls in any Firestore. */
  json: z.string(),
  /** Marks what `content/` held at the time, so that a later change to that is noticed. */
  over: z.string(),
  by: z.string(),
  at: z.number().min(0).max(1e14),
});

export type Revision = z.output<typeof revisionSchema>;

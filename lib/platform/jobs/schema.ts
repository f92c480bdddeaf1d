import * as z from 'zod';
import { idSchema } from '@/lib/shared/validate';

const person = idSchema.nullable().catch(null);
const key = z.string().nullable().catch(null);

/** An event that is waiting for its work. It is deleted once that is done. */
export const jobEventSchema = z.object({
  id: idSchema,
  job: z.string(),
  /** JSON, which both databases keep exactly. It names nobody, since only the next two are erased. */
  data: z.string(),
  by: person,
  member: person,
  at: z.number().min(0).max(1e14),
  tries: z.int().min(0).catch(0),
  problem: z.string().catch(''),
  /** When to try next. Null while it waits for an administrator. */
  dueKey: key,
  /** Set once administrators should see it. */
  failingKey: key,
});
export type JobEvent = z.output<typeof jobEventSchema>;

/** Work that keeps failing, as an administrator sees it. */
export interface FailingWork extends Pick<
  JobEvent,
  'id' | 'at' | 'tries' | 'problem'
> {
  title: string;
  /** Null if only Retry will try it again. */
  nextTry: number | null;
  canStop: boolean;
}

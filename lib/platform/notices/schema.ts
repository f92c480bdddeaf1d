import * as z from 'zod';
import { idSchema } from '@/lib/shared/validate';

/** How a member hears of a kind of notice, beside the list on the site. */
export type Channel = 'push' | 'email' | 'weekly' | 'none';

/** It holds ids alone. Its words are found afresh whenever it is shown or sent. */
export const noticeSchema = z.object({
  id: idSchema,
  to: idSchema,
  /** The member whose act it tells of. */
  about: idSchema.nullable().catch(null),
  kind: z.string(),
  /** JSON. */
  data: z.string(),
  /** The event that last made it, so that a repeat of that changes nothing. */
  cause: z.string().catch(''),
  at: z.number(),
  unread: z.boolean().catch(false),
});
export type Notice = z.output<typeof noticeSchema>;

import * as z from 'zod';
import { defineCollection } from '@/lib/platform/records/collection';
import { UNTIED_PEOPLE } from '@/lib/platform/records/personal';

const uid = z.string().regex(/^[\w-]+$/);

export const auditLog = defineCollection({
  name: 'auditLog',
  schema: z.object({
    id: z.string(),
    at: z.number().min(0).max(1e14),
    by: uid,
    action: z.string(),
    member: uid.nullable().catch(null),
  }),
  queries: { newest: { order: ['sortKey', 'desc'] } },
  personal: UNTIED_PEOPLE,
});

import * as z from 'zod';
import { defineNode } from '@/lib/platform/records/node';

/** One record. The backups themselves are listed in Storage, so they outlive this database. */
export const backupState = defineNode({
  name: 'backupState',
  schema: z.object({
    /** When the next is due. It has passed while one is under way. */
    dueAt: z.number().min(0).max(1e14).catch(0),
    /** Why the latest failed, until one succeeds. */
    problem: z.string().catch(''),
    /** Names the stoppage of the jobs that administrators were last told of. */
    toldOfStop: z.string().catch(''),
  }),
  personal: 'none',
  passing: true,
});

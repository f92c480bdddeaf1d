import 'server-only';
import * as z from 'zod';
import { readMember } from '@/lib/platform/identity/server';
import { defineJob } from '@/lib/platform/jobs/job';
import { NOBODY } from '@/lib/platform/records/personal';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { auditLog } from './records';

/** A deletion that is under way may have been through the log already. */
async function unlessLeaving(uid: string): Promise<string> {
  return (await readMember(uid))?.status === 'leaving' ? NOBODY : uid;
}

export const logging = defineJob({
  name: 'log',
  schema: z.string(),
  title: (action) =>
    `Writing in the log that someone ${action.replace('{member}', 'a member')}`,
  async run(action, { id, at, by, member }) {
    const people = await Promise.all(
      [by, member].map((uid) => uid && unlessLeaving(uid)),
    );
    await auditLog.create(id, {
      at,
      action,
      by: people[0] ?? NOBODY,
      member: people[1] ?? null,
      sortKey: sortKeyOf(at, id),
    });
  },
});

import 'server-only';
import { randomUUID } from 'node:crypto';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers, requireAdmin } from '@/lib/platform/identity/server';
import { NOBODY } from '@/lib/platform/records/personal';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { auditLog } from './records';

export interface LogLine {
  id: string;
  at: number;
  text: string;
}

/**
 * Adds to the log of what administrators did. `action` follows their name, as in "cancelled the event X".
 * A member whom it concerns stands in it as {member}: the log holds no names, so a deleted account leaves none.
 */
export async function recordAction(
  actor: Pick<Actor, 'uid'>,
  action: string,
  member?: string,
): Promise<void> {
  const [id, at] = [randomUUID(), Date.now()];
  await auditLog.create(id, {
    at,
    by: actor.uid,
    action,
    member: member === undefined ? null : member || NOBODY,
    sortKey: sortKeyOf(at, id),
  });
}

export async function readLog(
  actor: Actor,
  after?: string,
): Promise<Paged<LogLine>> {
  requireAdmin(actor);
  const { items, next } = await auditLog.page('newest', { after });
  const people = await readMembers(
    items.flatMap(({ by, member }) => [by, member ?? '']),
  );
  const name = (uid: string | null): string | undefined =>
    people.get(uid ?? '')?.displayName;
  return {
    items: items.map(({ id, at, by, action, member }) => {
      const deed = member
        ? action.replace('{member}', () => name(member) ?? 'a former member')
        : action;
      return { id, at, text: `${name(by) ?? 'A former member'} ${deed}.` };
    }),
    next,
  };
}

import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers, requireAdmin } from '@/lib/platform/identity/server';
import { NOBODY } from '@/lib/platform/records/personal';
import type { Sequel } from '@/lib/platform/records/sequel';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { logging } from './jobs';
import { auditLog } from './records';

/** Whoever runs one of the commands, which know no member. */
export const OPERATOR = { uid: 'operator' };

export const STRIPE = { uid: 'stripe' };

const STRANGERS = new Map([
  [OPERATOR.uid, 'Someone using a command'],
  [STRIPE.uid, 'Stripe'],
]);

export interface LogLine {
  id: string;
  at: number;
  text: string;
}

/**
 * A line for the log of what administrators did, to hand to the write that does it.
 * `action` follows their name, as in "cancelled the event X".
 * A member whom it concerns stands in it as {member}: the log holds no names, so a deleted account leaves none.
 */
export function logLine(
  actor: Pick<Actor, 'uid'>,
  action: string,
  member?: string,
): Sequel {
  return logging.after(action, {
    by: actor.uid,
    member: member === undefined ? null : member || NOBODY,
  });
}

export async function readLog(
  actor: Actor,
  after?: string,
): Promise<Paged<LogLine>> {
  requireAdmin(actor);
  if (!after) await logging.hurry(LIMITS.listPage);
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
      const stranger = STRANGERS.get(by) ?? 'A former member';
      return { id, at, text: `${name(by) ?? stranger} ${deed}.` };
    }),
    next,
  };
}

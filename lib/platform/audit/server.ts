import 'server-only';
import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import {
  createDocument,
  mergeDocument,
  queryDocuments,
  queryPage,
} from '@/lib/firebase/documents';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers, requireAdmin } from '@/lib/platform/identity/server';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';

/** Stands where a uid stood, once its account is gone. */
const NOBODY = 'nobody';

const entrySchema = z.object({
  id: z.string(),
  at: z.number().min(0).max(1e14),
  by: z.string().regex(/^[\w-]+$/),
  action: z.string(),
  member: z
    .string()
    .regex(/^[\w-]+$/)
    .nullable()
    .catch(null),
});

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
  await createDocument('auditLog', id, {
    at,
    by: actor.uid,
    action,
    member: member === undefined ? null : member || NOBODY,
    sortKey: sortKeyOf(at, id),
  });
}

/** Keeps what was done, and unties it from this person. */
export async function forgetInLog(uid: string): Promise<void> {
  for (const field of ['by', 'member']) {
    for (;;) {
      const entries = await queryDocuments(
        'auditLog',
        { where: [[field, '==', uid]], limit: 100 },
        entrySchema.pick({ id: true }),
      );
      if (entries.length === 0) break;
      await Promise.all(
        entries.map(({ id }) =>
          mergeDocument('auditLog', id, { [field]: NOBODY }),
        ),
      );
    }
  }
}

export async function readLog(
  actor: Actor,
  after?: string,
): Promise<Paged<LogLine>> {
  requireAdmin(actor);
  const { items, next } = await queryPage(
    'auditLog',
    { orderBy: ['sortKey', 'desc'], limit: LIMITS.listPage, after },
    entrySchema,
  );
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

import 'server-only';
import { createHash } from 'node:crypto';
import type { Enrolment } from '@/lib/features/studies/enrolment';
import { leaversAmong } from '@/lib/features/studies/plans';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { remarkTurns, type studentMessages } from './records';
import type { Remark, Sending, ShownRemark } from './schema';

// What messages and notes have in common. The caller checks who may.

type Store = typeof studentMessages;
type Fields = Omit<Remark, 'id'> & { sortKey: string };

const PAGE = 10;

export async function remarksOn(
  store: Store,
  actor: Actor,
  enrolment: string,
  after?: string,
): Promise<Paged<ShownRemark>> {
  const { items, next } = await store.page('on', {
    enrolment,
    after,
    limit: PAGE,
  });
  const people = await readMembers(items.map(({ by }) => by));
  return {
    items: items.map(({ id, by, text, at }) => ({
      id,
      text,
      at,
      name: people.get(by)?.displayName ?? 'A former member',
      mine: by === actor.uid,
    })),
    next,
  };
}

/** Calls `write` unless this is a retry. One whose words were edited is a second remark, so nothing typed is lost. */
export async function addRemark(
  store: Store,
  actor: Actor,
  enrolment: Enrolment,
  { id: sent, text }: Sending,
  write: (id: string, fields: Fields) => Promise<unknown>,
): Promise<void> {
  const id = createHash('sha256')
    .update(JSON.stringify([enrolment.id, actor.uid, sent, text]))
    .digest('hex')
    .slice(0, 32);
  if (await store.has(id)) return;
  await remarkTurns.require(actor.uid, id);
  const { student } = enrolment;
  const at = Date.now();
  await write(id, {
    enrolment: enrolment.id,
    student,
    by: actor.uid,
    text,
    at,
    sortKey: sortKeyOf(at, id),
  });
  if ((await leaversAmong([enrolment])).length > 0) await store.delete(id);
}

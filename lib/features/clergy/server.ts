import 'server-only';
import * as z from 'zod';
import { readAccounts } from '@/lib/firebase/accounts';
import { logLine } from '@/lib/platform/audit/server';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import {
  linkedUid,
  memberEmailSchema,
} from '@/lib/platform/identity/linked-account';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import type { Sequel } from '@/lib/platform/records/sequel';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { nameIndex } from '@/lib/shared/text/name-search';
import { clergy } from './records';
import { type Cleric, type Listing, listingSchema } from './schema';
import { STANDINGS } from './standing';

export const clericSaveSchema = listingSchema.extend({
  email: memberEmailSchema,
  consent: z.boolean().default(false),
  /** The `updatedAt` of the version that was edited. Null for a new entry. */
  basedOn: z.number().nullable().default(null),
});

export type ManagedCleric = Cleric & { email: string };

/** Those who consent, by name. Only they have a `listedKey`. */
export function register(after?: string): Promise<Paged<Listing>> {
  return withLastGood(`clergy/${after}`, async () => {
    const { items, next } = await clergy.page('listed', {
      after,
      limit: LIMITS.clergyPage,
    });
    return { items: items.map((cleric) => listingSchema.parse(cleric)), next };
  });
}

async function write(
  { id, ...cleric }: Cleric,
  ...sequels: Sequel[]
): Promise<void> {
  const { sortKey } = nameIndex(id, cleric.name);
  const updatedAt = Math.max(Date.now(), cleric.updatedAt + 1);
  await clergy.merge(
    id,
    {
      ...cleric,
      updatedAt,
      sortKey,
      listedKey: cleric.consent ? sortKey : null,
    },
    ...sequels,
  );
}

export async function clergyPage(
  actor: Actor,
  after?: string,
): Promise<Paged<ManagedCleric>> {
  requireAdmin(actor);
  const { items, next } = await clergy.page('all', { after });
  const accounts = await readAccounts(items.flatMap(({ uid }) => uid ?? []));
  return {
    items: items.map((cleric) => ({
      ...cleric,
      email: accounts.get(cleric.uid ?? '')?.email ?? '',
    })),
    next,
  };
}

export function saveCleric(
  actor: Actor,
  id: string,
  { email, basedOn, ...fields }: z.output<typeof clericSaveSchema>,
): Promise<void> {
  requireAdmin(actor);
  return clergy.locked(id, async () => {
    const [before, uid] = await Promise.all([
      clergy.read(id),
      linkedUid(email),
    ]);
    const after = {
      id,
      withdrew: false,
      updatedAt: 0,
      ...before,
      ...fields,
      uid,
    };
    // A retry of a save that landed.
    if (
      before &&
      JSON.stringify({ ...before, ...after }) === JSON.stringify(before)
    )
      return;
    if (basedOn !== (before?.updatedAt ?? null))
      throw new AppError(
        'conflict',
        'This entry was changed while you were editing it. Close it and open it again.',
      );
    if (after.withdrew && after.consent) {
      const message =
        'This person withdrew their consent, and only they can give it again.';
      throw new AppError('invalid', message, { consent: message });
    }

    // A name in the log would outlast the erasure of its entry.
    const entry = uid
      ? 'the clergy entry of {member}'
      : `a clergy entry (${after.order})`;
    await write(
      after,
      logLine(
        actor,
        `${before ? 'changed' : 'added'} ${entry}: ${STANDINGS[after.standing]}`,
        uid ?? undefined,
      ),
    );
  });
}

export async function deleteCleric(actor: Actor, id: string): Promise<void> {
  requireAdmin(actor);
  await clergy.locked(id, async () => {
    if (await clergy.has(id))
      await clergy.delete(id, logLine(actor, 'erased a clergy entry'));
  });
}

export async function entriesOf(uid: string): Promise<Cleric[]> {
  return (await clergy.page('of', { uid })).items;
}

export async function setOwnConsent(
  uid: string,
  consent: boolean,
): Promise<void> {
  for (const { id } of await entriesOf(uid)) {
    await clergy.locked(id, async () => {
      const cleric = await clergy.read(id);
      if (cleric?.uid === uid)
        await write({ ...cleric, consent, withdrew: !consent });
    });
  }
}

import 'server-only';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { randomUUID } from 'node:crypto';
import { readAccounts } from '@/lib/firebase/accounts';
import { logLine } from '@/lib/platform/audit/server';
import { withLastGood } from '@/lib/platform/cache/public-pages';
import { parishNamed } from '@/lib/platform/content/parishes';
import { currentContent, readContent } from '@/lib/platform/content/read';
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
import { parishOf } from './parish';
import { clergy, consentTurns, withdrawals } from './records';
import { type Cleric, type Listing, listingSchema } from './schema';
import { STANDINGS } from './standing';
import { storeWithdrawal, withChoices, withdrawnAmong } from './withdrawal';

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
    const [{ items, next }, { parishes }] = await Promise.all([
      clergy.page('listed', { after, limit: LIMITS.clergyPage }),
      readContent(),
    ]);
    const listed = (await withChoices(items)).filter(({ consent }) => consent);
    return {
      items: listed.map((cleric) => ({
        ...listingSchema.parse(cleric),
        parish: parishOf(cleric, parishes)?.name ?? cleric.parish,
      })),
      next,
    };
  });
}

async function write(
  { id, ...cleric }: Cleric,
  ...sequels: Sequel[]
): Promise<Cleric> {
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
  return { id, ...cleric, updatedAt };
}

async function managed(entries: Cleric[]): Promise<ManagedCleric[]> {
  const [chosen, accounts] = await Promise.all([
    withChoices(entries),
    readAccounts(entries.flatMap(({ uid }) => uid ?? [])),
  ]);
  return chosen.map((cleric) => ({
    ...cleric,
    email: accounts.get(cleric.uid ?? '')?.email ?? '',
  }));
}

export async function clergyPage(
  actor: Actor,
  { after, id }: { after?: string; id?: string },
): Promise<Paged<ManagedCleric>> {
  requireAdmin(actor);
  const { items, next } = id
    ? { items: await clergy.readMany([id]), next: null }
    : await clergy.page('all', { after });
  return { items: await managed(items), next };
}

const storedEntriesOf = async (uid: string): Promise<Cleric[]> =>
  (await clergy.page('of', { uid })).items;

export async function entriesOf(uid: string): Promise<Cleric[]> {
  return withChoices(await storedEntriesOf(uid));
}

/** The entries that may be one person's: those linked to their account, and those of their name. */
export async function entriesLike(
  actor: Actor,
  name: string,
  uid: string | null,
): Promise<ManagedCleric[]> {
  requireAdmin(actor);
  const keyOf = (each: string): string => nameIndex('', each).sortKey;
  const [linked, following] = await Promise.all([
    uid ? storedEntriesOf(uid) : [],
    clergy.page('all', { after: keyOf(name) }),
  ]);
  const namesakes = following.items.filter(
    (entry) => keyOf(entry.name) === keyOf(name) && (!uid || entry.uid !== uid),
  );
  return managed([...linked, ...namesakes]);
}

function logLines(
  actor: Actor,
  before: Cleric | undefined,
  after: Cleric,
): Sequel[] {
  // A name in the log would outlast the erasure of its entry.
  const entry = after.uid
    ? 'the clergy entry of {member}'
    : `a clergy entry (${after.order})`;
  const deeds = [
    `${before ? 'changed' : 'added'} ${entry}: ${STANDINGS[after.standing]}`,
  ];
  if (after.consent !== Boolean(before?.consent))
    deeds.push(
      after.consent
        ? `recorded consent to publish ${entry}`
        : `took ${entry} off the public register`,
    );
  return deeds.map((deed) => logLine(actor, deed, after.uid ?? undefined));
}

/** For an entry that is about to leave its member, and may hold the only mark of their withdrawal. */
async function keepWithdrawal(entry: Cleric): Promise<void> {
  if (entry.uid && entry.withdrew) await storeWithdrawal(entry.uid, [entry]);
}

export function saveCleric(
  actor: Actor,
  id: string,
  { email, basedOn, ...fields }: z.output<typeof clericSaveSchema>,
): Promise<Cleric> {
  requireAdmin(actor);
  return clergy.locked(id, async () => {
    const [[before], uid, { parishes }] = await Promise.all([
      clergy.readMany([id]).then(withChoices),
      linkedUid(email),
      currentContent(),
    ]);
    const parish =
      before?.parish === fields.parish
        ? parishOf(before, parishes)
        : parishNamed(parishes, fields.parish);
    const withdrew = (await withdrawnAmong(uid ? [uid] : [])).size > 0;
    const after = {
      id,
      updatedAt: 0,
      ...before,
      ...fields,
      parishId: parish?.id ?? null,
      uid,
      withdrew,
      consent: fields.consent && !withdrew,
    };
    const stale = basedOn !== (before?.updatedAt ?? null);
    if (!stale && withdrew && fields.consent && before?.uid === uid) {
      const message =
        'This person withdrew their consent, and only they can give it again.';
      throw new AppError('invalid', message, { consent: message });
    }
    // A retry of a save that landed.
    if (isDeepStrictEqual(before, after)) return after;
    if (stale)
      throw new AppError(
        'conflict',
        'This entry was changed while you were editing it. Close this and open it again. What you typed is kept.',
      );

    if (before && before.uid !== uid) await keepWithdrawal(before);
    return write(after, ...logLines(actor, before, after));
  });
}

export async function deleteCleric(actor: Actor, id: string): Promise<void> {
  requireAdmin(actor);
  await clergy.locked(id, async () => {
    if (!(await clergy.has(id))) return;
    const entry = await clergy.read(id);
    if (entry) await keepWithdrawal(entry);
    await clergy.delete(id, logLine(actor, 'erased a clergy entry'));
  });
}

export function setOwnConsent(uid: string, consent: boolean): Promise<void> {
  return withdrawals.locked(uid, async () => {
    const entries = await entriesOf(uid);
    const changes = entries.some((entry) =>
      consent ? !entry.consent : !entry.withdrew,
    );
    if (consent && changes) await consentTurns.require(uid, randomUUID());
    const deed = `${consent ? 'gave' : 'withdrew'} their consent to be on the register of clergy`;
    // The first write takes the line with it.
    const lines = changes ? [logLine({ uid }, deed)] : [];

    if (!consent) await storeWithdrawal(uid, entries, ...lines.splice(0));
    for (const { id } of entries) {
      await clergy.locked(id, async () => {
        const cleric = await clergy.read(id);
        if (cleric?.uid === uid)
          await write(
            { ...cleric, consent, withdrew: !consent },
            ...lines.splice(0),
          );
      });
    }
    if (consent && (await withdrawals.has(uid))) await withdrawals.delete(uid);
  });
}

import 'server-only';
import { createHash } from 'node:crypto';
import { readMember } from '@/lib/platform/identity/server';
import type { Sequel } from '@/lib/platform/records/sequel';
import { foldedWords } from '@/lib/shared/text/fold';
import { clergy, withdrawals } from './records';
import type { Cleric } from './schema';

const MOST_MARKED = 1000;

const hashOf = (name: string): string =>
  createHash('sha256').update(foldedWords(name).join(' ')).digest('hex');

/** Which of these people have withdrawn. Format 1 marked only the entries that they had at the time. */
export async function withdrawnAmong(uids: string[]): Promise<Set<string>> {
  if (uids.length === 0) return new Set();
  const [stored, marked] = await Promise.all([
    withdrawals.readMany([...new Set(uids)]),
    clergy.page('marked', { withdrew: true, limit: MOST_MARKED }),
  ]);
  const all = new Set([
    ...stored.map(({ id }) => id),
    ...marked.items.map(({ uid }) => uid),
  ]);
  return new Set(uids.filter((uid) => all.has(uid)));
}

/** Every entry is read through this, so a person's withdrawal outranks whatever an entry says. */
export async function withChoices(entries: Cleric[]): Promise<Cleric[]> {
  const withdrawn = await withdrawnAmong(
    entries.flatMap(({ uid }) => uid ?? []),
  );
  return entries.map((entry) => {
    const withdrew = withdrawn.has(entry.uid ?? '');
    return { ...entry, withdrew, consent: entry.consent && !withdrew };
  });
}

export async function storeWithdrawal(
  uid: string,
  entries: Cleric[],
  ...sequels: Sequel[]
): Promise<void> {
  const [member, before] = await Promise.all([
    readMember(uid),
    withdrawals.read(uid),
  ]);
  // It would outlast an account that is being deleted.
  if (!member || member.status === 'leaving') return;
  const hashes = entries.map(({ name }) => hashOf(name));
  await withdrawals.merge(
    uid,
    {
      at: before?.at ?? Date.now(),
      nameHashes: [...new Set([...(before?.nameHashes ?? []), ...hashes])],
    },
    ...sequels,
  );
}

export async function withdrewUnder(name: string): Promise<boolean> {
  const { items } = await withdrawals.page('named', {
    nameHashes: hashOf(name),
    limit: 1,
  });
  return items.length > 0;
}

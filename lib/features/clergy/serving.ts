import 'server-only';
import { readMembers } from '@/lib/platform/identity/server';
import { LIMITS } from '@/lib/shared/limits';
import { clergy } from './records';
import type { Cleric } from './schema';
import { entriesOf } from './server';

/** A member is clergy if they have such an entry. Others may be told so only if it has `consent`. */
export async function entryInGoodStanding(uid: string): Promise<Cleric | null> {
  const good = (await entriesOf(uid)).filter(
    ({ standing }) => standing === 'good',
  );
  return good.find(({ consent }) => consent) ?? good[0] ?? null;
}

/** The uids of the clergy who can log in, whether or not they are on the public register. */
export async function servingClergy(): Promise<string[]> {
  const { items } = await clergy.page('standing', {
    standing: 'good',
    limit: LIMITS.clergyInParishes,
  });
  const linked = await readMembers(items.flatMap(({ uid }) => uid ?? []));
  return [...linked.values()]
    .filter(({ status }) => status === 'active')
    .map(({ uid }) => uid);
}

import 'server-only';
import type { Actor } from '@/lib/platform/identity/schema';
import { isListed } from '@/lib/platform/identity/server';
import { AppError } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { nameMatches, searchPrefix } from '@/lib/shared/text/name-search';
import { type ProfileRecord, viewOf } from './record';
import { profiles } from './records';
import type { ProfileView } from './schema';

const SAME_LETTER = 300;

interface Search {
  q?: string;
  after?: string;
}

const viewFor = (actor: Actor, record: ProfileRecord): ProfileView =>
  viewOf(record, record.id === actor.uid ? 'self' : 'member');

/** One page of profiles in order of name. A search can leave a page short. */
export async function searchProfiles({
  q = '',
  after,
}: Search): Promise<Paged<ProfileRecord>> {
  const namePrefixes = searchPrefix(q);
  const { items, next } = await (namePrefixes
    ? profiles.page('named', { namePrefixes, after })
    : profiles.page('all', { after }));
  const named = (records: ProfileRecord[]): ProfileRecord[] =>
    records.filter((record) => nameMatches(record.displayName, q));
  if (!namePrefixes || after || items.length > 0)
    return { items: named(items), next };
  // A profile last saved by format 1 has the prefixes of O and Brien, but not of OBrien.
  const sameLetter = await profiles.page('named', {
    namePrefixes: [...namePrefixes][0] ?? '',
    limit: SAME_LETTER,
  });
  return { items: named(sameLetter.items), next: null };
}

export async function directoryPage(
  actor: Actor,
  search: Search,
): Promise<Paged<ProfileView>> {
  const { items, next } = await searchProfiles(search);
  const listed = await Promise.all(items.map((record) => isListed(record.id)));
  return {
    items: items
      .filter((_, index) => listed[index])
      .map((record) => viewFor(actor, record)),
    next,
  };
}

export async function directoryEntry(
  actor: Actor,
  uid: string,
): Promise<ProfileView> {
  const [record, listed] = await Promise.all([
    profiles.read(uid),
    isListed(uid),
  ]);
  if (!record || !listed) throw new AppError('not-found', 'User not found.');
  return viewFor(actor, record);
}

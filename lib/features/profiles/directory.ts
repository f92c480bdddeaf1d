import 'server-only';
import { queryPage } from '@/lib/firebase/documents';
import type { Actor } from '@/lib/platform/identity/schema';
import { isListed } from '@/lib/platform/identity/server';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { nameMatches, searchPrefix } from '@/lib/shared/text/name-search';
import { type ProfileRecord, profileRecordSchema, viewOf } from './record';
import type { ProfileView } from './schema';
import { readProfile } from './server';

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
  const prefix = searchPrefix(q);
  const { items, next } = await queryPage(
    'profiles',
    {
      where: prefix ? [['namePrefixes', 'array-contains', prefix]] : [],
      orderBy: ['sortKey', 'asc'],
      limit: LIMITS.listPage,
      after,
    },
    profileRecordSchema,
  );
  return {
    items: items.filter((record) => nameMatches(record.displayName, q)),
    next,
  };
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
  const [record, listed] = await Promise.all([readProfile(uid), isListed(uid)]);
  if (!record || !listed) throw new AppError('not-found', 'User not found.');
  return viewFor(actor, record);
}

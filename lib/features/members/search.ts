import 'server-only';
import * as z from 'zod';
import { searchProfiles } from '@/lib/features/profiles/directory';
import { pageOfAddresses } from '@/lib/firebase/account-list';
import { uidOfEmail } from '@/lib/firebase/accounts';
import type { Member } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { LIMITS } from '@/lib/shared/limits';
import type { Paged } from '@/lib/shared/paging';
import { nameMatches } from '@/lib/shared/text/name-search';

export interface Search {
  q?: string;
  after?: string;
}

/** How many matches to skip, and Auth's own mark for its page. No name's sort key begins so. */
const ADDRESS_MARK = /^@(\d+):(.*)$/;

const membersOf = async (uids: string[]): Promise<Member[]> => [
  ...(await readMembers(uids)).values(),
];

/** Auth cannot search, so this looks through one page of its list. It needs no copy of the addresses. */
async function byAddress(
  part: string,
  skip = 0,
  mark = '',
): Promise<Paged<Member>> {
  const { items, next } = await pageOfAddresses(mark || undefined);
  const matches = items.filter(({ email }) =>
    email.toLowerCase().includes(part),
  );
  const end = skip + LIMITS.listPage;
  const found = await membersOf(matches.slice(skip, end).map(({ uid }) => uid));
  return {
    // These have been listed by name already.
    items: found.filter(({ displayName }) => !nameMatches(displayName, part)),
    next: matches.length > end ? `@${end}:${mark}` : next && `@0:${next}`,
  };
}

/** Those whose name matches, then those whose login address holds the text. A page can be short. */
export async function searchMembers(search: Search): Promise<Paged<Member>> {
  const part = search.q?.trim().toLowerCase() ?? '';
  const [, skip, mark] = ADDRESS_MARK.exec(search.after ?? '') ?? [];
  if (skip) return byAddress(part, Number(skip), mark);

  const uid = z.regexes.email.test(part) && (await uidOfEmail(part));
  if (uid) return { items: await membersOf([uid]), next: null };

  const { items, next } = await searchProfiles(search);
  const named = await membersOf(items.map(({ id }) => id));
  if (next || !/^\S+$/.test(part)) return { items: named, next };
  const addressed = await byAddress(part);
  return { ...addressed, items: [...named, ...addressed.items] };
}

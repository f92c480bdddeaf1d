import 'server-only';
import { members } from '@/lib/platform/identity/records';
import type { Role } from '@/lib/platform/identity/schema';
import { membersWith } from '@/lib/platform/identity/standing';
import { queryNodes } from '@/lib/firebase/nodes';
import type { Paged } from '@/lib/shared/paging';

const PAGE = 100;

/** The uids of all members, whatever their standing. */
export async function everyMember(after?: string): Promise<Paged<string>> {
  const found = await queryNodes(members.name, {
    orderBy: '.key',
    startAfter: after ? { value: after } : undefined,
    first: PAGE,
  });
  const items = found.map(({ key }) => key);
  return { items, next: items[PAGE - 1] ?? null };
}

/** Administrators have every role. */
export async function staffWith(role: Role): Promise<Paged<string>> {
  const lists = await Promise.all(
    [...new Set([role, 'admin'])].map((each) => membersWith('role', each)),
  );
  return { items: lists.flat().map(({ uid }) => uid), next: null };
}

import { END_OF_TIME } from '@/lib/features/chat/schema';
import type { Child, NodeQuery } from '@/lib/firebase/node-query';
import { hasRole, type Member, ROLES } from '@/lib/platform/identity/schema';

// How both the server and the browser find a member's rooms, and count what is unread in one.

export interface Unread {
  unread: number;
  /** There may be more than were counted. */
  more: boolean;
}

export const rolesOf = (member: Pick<Member, 'role'>): string[] =>
  ROLES.filter((role) => hasRole(member, role));

export const afterMark = (mark: number, most: number): NodeQuery => ({
  orderBy: 'timestamp',
  startAfter: { value: mark },
  endAt: { value: END_OF_TIME },
  first: most,
});

export function countUnread(uid: string, page: Child[], most: number): Unread {
  return {
    unread: page.filter(({ value }) => Object(value).uid !== uid).length,
    more: page.length === most,
  };
}

export const byName = (a: { name: string }, b: { name: string }): number =>
  a.name.localeCompare(b.name);

import { createContext, use, useSyncExternalStore } from 'react';
import type { Member } from './schema';
import { CHECKING, type Session, session } from './session';

export function useSession(): Session {
  return useSyncExternalStore(session.subscribe, session.get, () => CHECKING);
}

export const MemberContext = createContext<Member | null>(null);

/** The signed-in member, for components that are only ever drawn for one. */
export function useMember(): Member {
  const member = use(MemberContext);
  if (!member) throw new Error('useMember needs a MemberContext above it.');
  return member;
}

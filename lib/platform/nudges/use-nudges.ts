import { useEffect, useEffectEvent } from 'react';
import { watchValue } from '@/lib/firebase/browser-database';
import { hasRole } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';
import { STAFF } from './schema';

/** Calls `refresh` whenever something that concerns this member changes. */
export function useNudges(refresh: () => unknown): void {
  const member = useMember();
  const { uid } = member;
  const staff = member.status === 'active' && hasRole(member, 'faculty');
  const onNudge = useEffectEvent(refresh);
  useEffect(() => {
    const stops = (staff ? [uid, STAFF] : [uid]).map((name) => {
      let first = true;
      return watchValue(`nudges/${name}`, () => {
        if (!first) onNudge();
        first = false;
      });
    });
    return () => stops.forEach((stop) => stop());
  }, [uid, staff]);
}

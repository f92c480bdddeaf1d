import { useEffect, useEffectEvent, useReducer, useState } from 'react';
import { watchValue } from '@/lib/firebase/browser-database';
import { callApi } from '@/lib/platform/http/member-client';
import { hasRole } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';
import { type Attention, STAFF } from './schema';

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

/** For the menu, which every member's page loads, so it does without SWR's 6 kB. */
export function useAttention(): Attention | undefined {
  const { uid, status } = useMember();
  const [answer, setAnswer] = useState<{ uid: string; attention: Attention }>();
  const [asked, askAgain] = useReducer((count: number) => count + 1, 0);
  const active = status === 'active';
  useNudges(askAgain);
  useEffect(() => {
    if (!active) return;
    const latest = new AbortController();
    callApi<Attention>('GET', '/api/attention').then(
      (attention) => latest.signal.aborted || setAnswer({ uid, attention }),
      console.warn,
    );
    for (const event of ['focus', 'online'])
      addEventListener(event, () => askAgain(), { signal: latest.signal });
    return () => latest.abort();
  }, [uid, active, asked]);
  return active && answer?.uid === uid ? answer.attention : undefined;
}

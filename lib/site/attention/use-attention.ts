import { useEffect, useReducer, useState } from 'react';
import { callApi } from '@/lib/platform/http/member-client';
import { useMember } from '@/lib/platform/identity/use-session';
import { useNudges } from '@/lib/platform/nudges/use-nudges';
import { type Attention } from './schema';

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

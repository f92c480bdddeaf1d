import { useEffect } from 'react';
import { createStore } from '@/lib/platform/browser/store';
import { useStore } from '@/lib/platform/browser/use-store';
import { callApi } from '@/lib/platform/http/member-client';

const FRESH_MS = 60_000;

const marked = createStore<string[]>([]);
let askedAt = 0;

/** Whenever a name appears, the register is asked again unless its last answer is fresh. */
export function useClergyMark(uid: string): boolean {
  useEffect(() => {
    if (Date.now() < askedAt + FRESH_MS) return;
    askedAt = Date.now();
    callApi<string[]>('GET', '/api/clergy-marks').then(marked.set, () => {
      askedAt = 0;
    });
  }, [uid]);
  return useStore(marked).includes(uid);
}

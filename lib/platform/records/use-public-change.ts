import { useEffect, useEffectEvent } from 'react';
import { watchValue } from '@/lib/firebase/browser-database';

/** Calls back whenever a profile, someone's standing or a post changes. */
export function usePublicChange(listener: () => unknown): void {
  const tell = useEffectEvent(listener);
  useEffect(() => {
    let first = true;
    return watchValue('feedVersion', () => {
      if (!first) tell();
      first = false;
    });
  }, []);
}

import { useEffect, useEffectEvent } from 'react';
import { watchValue } from '@/lib/firebase/browser-database';

/** Otherwise one busy member would make every open list be read again, as fast as they can write. */
const GAP_MS = 5_000;

/** Calls back when a profile, someone's standing or a post changes, and at most once in five seconds. */
export function usePublicChange(listener: () => unknown): void {
  const tell = useEffectEvent(listener);
  useEffect(() => {
    let [first, toldAt] = [true, 0];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = watchValue('feedVersion', () => {
      if (first) return void (first = false);
      clearTimeout(timer);
      timer = setTimeout(
        () => {
          toldAt = Date.now();
          tell();
        },
        // A browser wraps a delay to 32 bits, so one far below zero can come out as weeks.
        Math.max(0, toldAt + GAP_MS - Date.now()),
      );
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
}

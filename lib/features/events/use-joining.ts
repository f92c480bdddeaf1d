import { useEffect, useState } from 'react';
import { AppError } from '@/lib/shared/errors';
import { fetchJson } from '@/lib/shared/fetch';
import { isOpen, type Joining } from './joining';

const LOOK_EVERY_MS = 5_000;
/** As old as a page from the CDN may be. */
const TRUSTED_MS = 60_000;

/**
 * How to join, while the event can be joined, and otherwise null. A tab may lie open for days, so
 * before it offers a date it asks whether that date still goes ahead.
 */
export function useJoining(id: string, drawn: Joining): Joining | null {
  const [open, setOpen] = useState(isOpen(drawn, drawn.at) ? drawn : null);
  useEffect(() => {
    let known = drawn;
    let askedAt = drawn.at;
    let asking = false;
    let wanted = true;

    async function ask(): Promise<void> {
      asking = true;
      try {
        known = await fetchJson<Joining>(`/api/events/${id}/joining`);
      } catch (error) {
        // With no answer, what was last known is the best guess.
        if (error instanceof AppError && error.code === 'not-found')
          known = { ...known, windows: [] };
      }
      askedAt = Date.now();
      asking = false;
    }

    async function look(): Promise<void> {
      if (document.hidden) return;
      const now = Date.now();
      if (isOpen(known, now)) {
        if (asking) return;
        if (now - askedAt > TRUSTED_MS) await ask();
      }
      if (wanted) setOpen(isOpen(known, Date.now()) ? known : null);
    }

    // One long timer would be late on a phone that has slept.
    const timer = setInterval(look, LOOK_EVERY_MS);
    document.addEventListener('visibilitychange', look);
    void look();
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, [id, drawn]);
  return open;
}

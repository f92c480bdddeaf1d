import { recall } from '@/lib/platform/browser/storage';
import { createStore } from '@/lib/platform/browser/store';
import { toAppError } from '@/lib/shared/errors';
import { once } from '@/lib/shared/once';
import { REMEMBERED_KEY } from '@/lib/site/session/remembered';
import type { Member } from './schema';

export type Session =
  // `naming`: a newcomer has followed an emailed link, and is being asked for a name.
  | { state: 'checking' | 'signed-out' | 'naming' }
  | { state: 'failed'; message: string }
  | { state: 'signed-in'; member: Member };

export const CHECKING: Session = { state: 'checking' };

export const session = createStore<Session>(CHECKING);

export const loginDialogOpen = createStore(false);

const watch = once(async () =>
  (await import('@/lib/site/session/client')).watchSession(),
);

/** Loads Firebase. Nothing else in this module does, so visitors never download it. */
export function loadSession(): void {
  watch().catch((error: unknown) =>
    session.set({ state: 'failed', message: toAppError(error).message }),
  );
}

/** Loads Firebase only if someone has signed in on this browser, now or in another tab later. */
export function resumeSession(): () => void {
  function resume(): void {
    if (recall(REMEMBERED_KEY)) loadSession();
    else if (session.get() === CHECKING) session.set({ state: 'signed-out' });
  }
  resume();
  addEventListener('storage', resume);
  return () => removeEventListener('storage', resume);
}

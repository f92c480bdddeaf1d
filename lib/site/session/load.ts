import { recall } from '@/lib/platform/browser/storage';
import { CHECKING, session } from '@/lib/platform/identity/session';
import { toAppError } from '@/lib/shared/errors';
import { once } from '@/lib/shared/once';
import { REMEMBERED_KEY } from './remembered';

const watch = once(async () => (await import('./client')).watchSession());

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

import { createStore } from '@/lib/platform/browser/store';
import type { Member } from './schema';

export type Session =
  // `naming`: a newcomer has followed an emailed link, and is being asked for a name.
  | { state: 'checking' | 'signed-out' | 'naming' }
  // With `retry`, Auth has let them in and only the site's own step is left.
  | { state: 'failed'; message: string; retry?: () => void }
  | { state: 'signed-in'; member: Member };

export const CHECKING: Session = { state: 'checking' };

export const session = createStore<Session>(CHECKING);

/** Finishes a login that is half done. Auth reports no change when the same person signs in again. */
export function retryLogin(): void {
  const now = session.get();
  if (now.state === 'failed') now.retry?.();
}

export const loginDialogOpen = createStore(false);

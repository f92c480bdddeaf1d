import { createStore } from '@/lib/platform/browser/store';
import type { Member } from './schema';

export type Session =
  // `naming`: a newcomer has followed an emailed link, and is being asked for a name.
  | { state: 'checking' | 'signed-out' | 'naming' }
  | { state: 'failed'; message: string }
  | { state: 'signed-in'; member: Member };

export const CHECKING: Session = { state: 'checking' };

export const session = createStore<Session>(CHECKING);

export const loginDialogOpen = createStore(false);

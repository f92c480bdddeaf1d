import { useSyncExternalStore } from 'react';
import type { Store } from './store';

/** For stores that the server never fills. */
export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get, store.get);
}

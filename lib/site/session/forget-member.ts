import { keysStartingWith, remember } from '@/lib/platform/browser/storage';

/** Removes what the browser and this tab keep for an account that has been deleted. */
export function forgetMember(uid: string): void {
  const theirs = (key: string): boolean => key.includes(`/${uid}`);
  for (const key of keysStartingWith('').filter(theirs)) remember(key, null);
  try {
    for (const key of Object.keys(sessionStorage).filter(theirs))
      sessionStorage.removeItem(key);
  } catch {
    // Storage is switched off, so it holds nothing.
  }
}

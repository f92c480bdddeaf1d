import { signOutOfAuth } from '@/lib/firebase/browser-auth';
import { keysStartingWith, remember } from '@/lib/platform/browser/storage';
import { callApi } from '@/lib/platform/http/member-client';

/** The server does a share of the work at each request. */
export async function deleteInSteps(path: string): Promise<void> {
  let done = false;
  while (!done) ({ done } = await callApi<{ done: boolean }>('DELETE', path));
}

export async function deleteMyAccount(uid: string): Promise<void> {
  await deleteInSteps('/api/account');
  await signOutOfAuth();
  for (const key of keysStartingWith(''))
    if (key.includes(`/${uid}`)) remember(key, null);
}

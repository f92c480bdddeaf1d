import { signOutOfAuth } from '@/lib/firebase/browser-auth';
import { callApi } from '@/lib/platform/http/member-client';
import { forgetMember } from '@/lib/site/session/forget-member';

/** The server does a share of the work at each request. */
export async function deleteInSteps(path: string): Promise<void> {
  let done = false;
  while (!done) ({ done } = await callApi<{ done: boolean }>('DELETE', path));
}

export async function deleteMyAccount(uid: string): Promise<void> {
  await deleteInSteps('/api/account');
  await signOutOfAuth();
  forgetMember(uid);
}

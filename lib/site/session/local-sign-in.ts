import { signInLocally } from '@/lib/firebase/browser-local-sign-in';
import { retryLogin } from '@/lib/platform/identity/session';
import { loadSession } from './load';
import { explainSignInError } from './sign-in-errors';
import { tidyEmail } from './typed-email';

export async function signInAs(
  name: string,
  typedEmail: string,
): Promise<void> {
  const email = tidyEmail(typedEmail);
  loadSession();
  await signInLocally(name.trim(), email).then(retryLogin, explainSignInError);
}

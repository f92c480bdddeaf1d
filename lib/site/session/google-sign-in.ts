import { prepareGooglePopup } from '@/lib/firebase/browser-popup';
import { retryLogin } from '@/lib/platform/identity/session';
import { loadSession } from './load';
import { explainSignInError } from './sign-in-errors';

/** A click permits a popup for about a second, so everything loads before it. */
export async function prepareGoogleSignIn(): Promise<void> {
  await prepareGooglePopup().catch(console.warn);
}

export async function signInWithGoogle(): Promise<void> {
  loadSession();
  await prepareGooglePopup()
    .then((openPopup) => openPopup())
    .then(retryLogin, explainSignInError);
}

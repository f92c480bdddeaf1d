import { initializeApp } from 'firebase/app';
import {
  browserPopupRedirectResolver,
  GoogleAuthProvider,
  initializeAuth,
  inMemoryPersistence,
  signInWithPopup,
  updateCurrentUser,
} from 'firebase/auth';
import { once } from '@/lib/shared/once';
import { browserApp } from './browser-app';
import { browserAuth } from './browser-auth';

/**
 * Loads all that the popup needs, and gives the function to call on the click.
 * The popup has an Auth of its own because, on phones, one that can open popups
 * loads Google's frame at start, which every member would wait for on every page.
 */
export const prepareGooglePopup = once(
  async (): Promise<() => Promise<void>> => {
    const { options } = await browserApp();
    const popupAuth = initializeAuth(initializeApp(options, 'popup'), {
      persistence: inMemoryPersistence,
      popupRedirectResolver: browserPopupRedirectResolver,
    });
    await popupAuth.authStateReady();

    const google = new GoogleAuthProvider().setCustomParameters({
      prompt: 'select_account',
    });
    return async () => {
      const { user } = await signInWithPopup(popupAuth, google);
      await updateCurrentUser(await browserAuth(), user);
    };
  },
);

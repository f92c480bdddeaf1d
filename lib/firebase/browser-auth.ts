import {
  type Auth,
  browserLocalPersistence,
  connectAuthEmulator,
  initializeAuth,
  onAuthStateChanged,
  signOut,
} from 'firebase/auth';
import { once } from '@/lib/shared/once';
import { browserApp } from './browser-app';

export const browserAuth = once(async (): Promise<Auth> => {
  const { app, authHost } = await browserApp();
  const auth = initializeAuth(app, { persistence: browserLocalPersistence });
  if (process.env.BUILT_FOR === 'local') {
    connectAuthEmulator(auth, `http://${authHost}`, { disableWarnings: true });
  }
  return auth;
});

export async function watchUid(
  listener: (uid: string | null) => void,
): Promise<void> {
  onAuthStateChanged(await browserAuth(), (user) =>
    listener(user?.uid ?? null),
  );
}

export async function idToken(refresh: boolean): Promise<string | undefined> {
  const auth = await browserAuth();
  await auth.authStateReady();
  return auth.currentUser?.getIdToken(refresh);
}

export async function signOutOfAuth(): Promise<void> {
  await signOut(await browserAuth());
}

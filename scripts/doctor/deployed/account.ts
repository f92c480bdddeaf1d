import { getAuth as getAdminAuth } from 'firebase-admin/auth';
import { type FirebaseApp } from 'firebase/app';
import {
  connectAuthEmulator,
  getAuth,
  signInWithEmailLink,
} from 'firebase/auth';
import { adminApp } from '../../../lib/firebase/admin';
import { updateNodes } from '../../../lib/firebase/nodes';
import { deleteOwnAccount } from '../../../lib/site/account/deletion';

/** Always the same, so that a run clears whatever an interrupted one left. It has no profile, so no list but Administration's shows it. */
export const TRIAL = {
  uid: 'doctor-trial',
  email: 'doctor-trial@example.invalid',
  name: 'The doctor’s trial',
  /** No real room's id has an underscore. */
  room: 'doctor_trial',
};

/** Logs the app in as a member would by an emailed link, and gives the token. */
export async function logIn(
  app: FirebaseApp,
  siteUrl: string,
): Promise<string> {
  const { uid, email } = TRIAL;
  const admin = getAdminAuth(adminApp());
  await admin.createUser({ uid, email });
  const link = await admin.generateSignInWithEmailLink(email, {
    url: `${siteUrl}/sign-in`,
    handleCodeInApp: true,
  });
  const auth = getAuth(app);
  const emulator = process.env.FIREBASE_AUTH_EMULATOR_HOST;
  if (emulator)
    connectAuthEmulator(auth, `http://${emulator}`, { disableWarnings: true });
  return (await signInWithEmailLink(auth, email, link)).user.getIdToken();
}

export function setStanding(status: 'active' | 'suspended'): Promise<void> {
  const { uid, name, room } = TRIAL;
  return updateNodes({
    [`members/${uid}`]: { displayName: name, role: 'member', status },
    [`roomMembers/${room}/${uid}`]: 'write',
  });
}

export async function removeTrialAccount(): Promise<void> {
  const { uid, room } = TRIAL;
  await updateNodes({
    [`roomMessages/${room}`]: null,
    [`roomMembers/${room}`]: null,
    [`roomState/${uid}`]: null,
  });
  // With its address, a suspended account would leave that address barred.
  while (!(await deleteOwnAccount({ uid, email: '' })).done);
}

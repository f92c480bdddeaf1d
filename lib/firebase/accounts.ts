import 'server-only';
import { getAuth } from 'firebase-admin/auth';
import { READ_DEADLINE_MS, WRITE_DEADLINE_MS } from '@/lib/shared/deadline';
import { adminApp, backendCall, codeOf } from './admin';

/** Who Firebase Auth says that someone is. */
export interface Identity {
  uid: string;
  email: string;
  emailVerified: boolean;
  name: string;
  photo: string;
  /** Signed in by an emailed link, which gives no name. */
  byEmail?: boolean;
}

const REFUSALS =
  /^auth\/(argument-error|id-token-|invalid-id-token|invalid-uid|user-)/;

/** The SDK gives a failed download of Google's keys the code of a bad token. Only its words differ. */
const NO_KEYS = /^Error (fetching public keys|while making request)/;

const text = (claim: unknown): string =>
  typeof claim === 'string' ? claim : '';

/** Null for a token that is forged or expired. One whose account is gone lasts out its hour. */
export function verifyToken(token: string): Promise<Identity | null> {
  const verified = getAuth(adminApp())
    .verifyIdToken(token)
    .then(
      (claims) => ({
        uid: claims.uid,
        email: text(claims.email),
        emailVerified: claims.email_verified === true,
        name: text(claims.name),
        photo: text(claims.picture),
        byEmail: claims.firebase.sign_in_provider === 'password',
      }),
      (error: unknown) => {
        if (
          REFUSALS.test(String(codeOf(error))) &&
          !NO_KEYS.test((error as Error).message)
        )
          return null;
        throw error;
      },
    );
  return backendCall(verified, READ_DEADLINE_MS);
}

interface AccountFacts {
  email: string;
  /** ISO 8601. */
  joined: string;
}

/** By uid, for up to 100 at a time. */
export async function readAccounts(
  uids: string[],
): Promise<Map<string, AccountFacts>> {
  if (uids.length === 0) return new Map();
  const { users } = await backendCall(
    getAuth(adminApp()).getUsers(uids.map((uid) => ({ uid }))),
    READ_DEADLINE_MS,
  );
  return new Map(
    users.map(({ uid, email = '', metadata }) => [
      uid,
      { email, joined: new Date(metadata.creationTime).toJSON() ?? '' },
    ]),
  );
}

/** Null unless someone has logged in with this address and confirmed it. */
export async function uidOfEmail(email: string): Promise<string | null> {
  const { users } = await backendCall(
    getAuth(adminApp()).getUsers([{ email }]),
    READ_DEADLINE_MS,
  );
  return users.find(({ emailVerified }) => emailVerified)?.uid ?? null;
}

/** The secret of a new link that logs this address in, once. Firebase sends nothing. */
export async function newLinkCode(email: string, url: string): Promise<string> {
  const link = await backendCall(
    getAuth(adminApp()).generateSignInWithEmailLink(email, {
      url,
      handleCodeInApp: true,
    }),
    WRITE_DEADLINE_MS,
  );
  return new URL(link).searchParams.get('oobCode') ?? '';
}

export async function deleteAccount(uid: string): Promise<void> {
  const deleted = getAuth(adminApp())
    .deleteUser(uid)
    .catch((error: unknown) => {
      if (codeOf(error) !== 'auth/user-not-found') throw error;
    });
  await backendCall(deleted, WRITE_DEADLINE_MS);
}

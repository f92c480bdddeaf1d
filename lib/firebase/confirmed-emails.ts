import 'server-only';
import { getAuth } from 'firebase-admin/auth';
import { READ_DEADLINE_MS } from '@/lib/shared/deadline';
import { adminApp, backendCall } from './admin';

/** By uid, for up to 100 at a time. An address that nobody has confirmed may be a stranger's, and is left out. */
export async function confirmedEmails(
  uids: string[],
): Promise<Map<string, string>> {
  if (uids.length === 0) return new Map();
  const { users } = await backendCall(
    getAuth(adminApp()).getUsers(uids.map((uid) => ({ uid }))),
    READ_DEADLINE_MS,
  );
  return new Map(
    users.flatMap(({ uid, email, emailVerified }) =>
      email && emailVerified ? [[uid, email]] : [],
    ),
  );
}

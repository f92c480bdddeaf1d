import 'server-only';
import { getAuth } from 'firebase-admin/auth';
import { READ_DEADLINE_MS } from '@/lib/shared/deadline';
import type { Paged } from '@/lib/shared/paging';
import { adminApp, backendCall } from './admin';

/** The most that Auth gives in one answer. */
const PAGE = 1000;

/** Who logs in with which address. */
export async function pageOfAddresses(
  after?: string,
): Promise<Paged<{ uid: string; email: string }>> {
  const { users, pageToken } = await backendCall(
    getAuth(adminApp()).listUsers(PAGE, after),
    READ_DEADLINE_MS,
  );
  return {
    items: users.map(({ uid, email = '' }) => ({ uid, email })),
    // Auth may name a next page after the last.
    next: (users.length === PAGE && pageToken) || null,
  };
}

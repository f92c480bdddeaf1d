import 'server-only';
import { withLock } from '@/lib/firebase/lock';
import { queryNodes } from '@/lib/firebase/nodes';
import { parseChildren } from '@/lib/firebase/records';
import { AppError } from '@/lib/shared/errors';
import { type Member, memberSchema } from './schema';

const MOST_READ = 100;

export async function membersWith(
  field: 'role' | 'status',
  value: string,
): Promise<Member[]> {
  return parseChildren(
    memberSchema,
    'members',
    await queryNodes('members', {
      orderBy: field,
      equalTo: value,
      first: MOST_READ,
    }),
  );
}

/** Changes of standing take turns, or two administrators could each remove the other. */
export function withStandingLock<T>(work: () => Promise<T>): Promise<T> {
  return withLock('standing', work);
}

/** Call under the lock, before this member stops being an active administrator. */
export async function requireAnotherAdmin({
  uid,
  role,
  status,
}: Member): Promise<void> {
  if (role !== 'admin' || status !== 'active') return;
  const admins = await membersWith('role', 'admin');
  if (admins.some((admin) => admin.uid !== uid && admin.status === 'active'))
    return;
  throw new AppError(
    'conflict',
    'The last administrator cannot be removed. Name another one first.',
  );
}

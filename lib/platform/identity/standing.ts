import 'server-only';
import { withLock } from '@/lib/firebase/lock';
import { AppError } from '@/lib/shared/errors';
import { members } from './records';
import { type Member } from './schema';

const MOST_READ = 100;

export function membersWith(
  field: 'role' | 'status',
  value: string,
): Promise<Member[]> {
  return members.query({ orderBy: field, equalTo: value, first: MOST_READ });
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

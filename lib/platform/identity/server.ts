import 'server-only';
import { AppError } from '@/lib/shared/errors';
import { members } from './records';
import { type Actor, hasRole, mayEdit, type Member } from './schema';

export function readMember(uid: string): Promise<Member | null> {
  return members.read(uid);
}

/** By uid. Anyone without a record is left out. */
export async function readMembers(
  uids: string[],
): Promise<Map<string, Member>> {
  const found = await Promise.all(
    [...new Set(uids)].filter(Boolean).map(readMember),
  );
  return new Map(
    found.flatMap((member) => (member ? [[member.uid, member]] : [])),
  );
}

export async function activeMember(uid: string): Promise<Actor> {
  const member = await readMember(uid);
  if (member?.status !== 'active') {
    throw new AppError(
      'forbidden',
      'Only members in good standing can do this.',
    );
  }
  return { ...member, status: member.status };
}

export function requireAdmin(actor: Actor): void {
  if (actor.role !== 'admin')
    throw new AppError('forbidden', 'Only administrators can do this.');
}

export function requireEditor(actor: Actor): void {
  if (!mayEdit(actor))
    throw new AppError(
      'forbidden',
      'Only editors and administrators can do this.',
    );
}

export function requireFaculty(actor: Actor): void {
  if (!hasRole(actor, 'faculty'))
    throw new AppError('forbidden', 'Only the faculty can do this.');
}

/** Whether others may see this person. Someone from before member records existed has none. */
export async function isListed(uid: string): Promise<boolean> {
  const member = await readMember(uid);
  return !member || member.status === 'active';
}

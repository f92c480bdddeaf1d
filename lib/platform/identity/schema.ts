// The small build of zod, because every signed-in page reads this record.
import * as z from 'zod/mini';

export const ROLES = ['member', 'editor', 'faculty', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_NAMES: Record<Role, string> = {
  member: 'Member',
  editor: 'Editor',
  faculty: 'Faculty',
  admin: 'Administrator',
};

/** Everyone is a member, and an administrator can do all. An editor is not faculty, nor are faculty editors. */
export function hasRole({ role }: { role: Role }, needed: Role): boolean {
  return needed === 'member' || role === needed || role === 'admin';
}

/** Pages, events, announcements, and the facts that are not about people or money. */
export const mayEdit = (member: { role: Role }): boolean =>
  hasRole(member, 'editor');

/** `members/{uid}`: what the rules and the API consult on every request. */
export const memberSchema = z.pipe(
  z.object({
    id: z.string(),
    // Without this a damaged name would hide the whole record, and with it a suspension.
    displayName: z.catch(z.string(), 'Anonymous'),
    photoURL: z.catch(z.string(), ''),
    handle: z.catch(z.string(), ''),
    role: z.catch(z.enum(ROLES), 'member'),
    // A standing that cannot be read grants nothing. `leaving` is an account part-way deleted.
    status: z.catch(
      z.enum(['active', 'pending', 'suspended', 'leaving']),
      'suspended',
    ),
    // With `suspended`: they asked to join and were never let in.
    turnedAway: z.catch(z.optional(z.boolean()), undefined),
    appearOffline: z.catch(z.boolean(), false),
  }),
  z.transform(({ id, ...member }) => ({ uid: id, ...member })),
);

export type Member = z.output<typeof memberSchema>;

export type Standing = Member['status'] | 'turned away';

/** How to speak of someone. Turning away shuts the same doors as a suspension, but is no judgment on a member. */
export function standingOf({
  status,
  turnedAway,
}: Pick<Member, 'status' | 'turnedAway'>): Standing {
  return status === 'suspended' && turnedAway ? 'turned away' : status;
}

/** A member whose token and standing the server has just checked. */
export type Actor = Member & { status: 'active' };

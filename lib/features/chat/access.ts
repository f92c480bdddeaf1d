import * as z from 'zod/mini';
import { hasRole, type Member, ROLES } from '@/lib/platform/identity/schema';

/** A role, of which `member` is everyone; or the people who have seats. `direct` is a conversation of two. */
const AUDIENCES = [...ROLES, 'chosen', 'direct'] as const;

/** `rooms/{id}`. */
export const roomSchema = z.object({
  id: z.string(),
  name: z.catch(z.string(), ''),
  about: z.catch(z.string(), ''),
  audience: z.enum(AUDIENCES),
  archived: z.catch(z.boolean(), false),
  updatedAt: z.catch(z.number(), 0),
});

export type RoomRecord = z.output<typeof roomSchema>;

/** What `roomMembers/{room}/{uid}` holds. A block leaves both sides of a conversation with `read`. */
export const SEATS = ['read', 'write'] as const;
export type Seat = (typeof SEATS)[number];

export type Access = Seat | 'none';

/** As the rules decide it. An administrator holds every role, but has no seat unless given one. */
export function accessTo(
  member: Pick<Member, 'role' | 'status'>,
  room: RoomRecord | null,
  seat: unknown,
): Access {
  if (!room || member.status !== 'active') return 'none';
  const byRole = ROLES.some(
    (role) => role === room.audience && hasRole(member, role),
  );
  const access = byRole ? 'write' : SEATS.find((each) => each === seat);
  return access && room.archived ? 'read' : (access ?? 'none');
}

export const mayPin = ({ role }: Pick<Member, 'role'>): boolean =>
  role !== 'member';

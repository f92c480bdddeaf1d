import * as z from 'zod';
import { type Member, ROLES } from '@/lib/platform/identity/schema';

export const standingChangeSchema = z
  .strictObject({
    role: z.enum(ROLES),
    status: z.enum(['active', 'suspended']),
  })
  .partial();

export type StandingChange = z.output<typeof standingChangeSchema>;

export const membershipSchema = z.strictObject({ approval: z.boolean() });

/** A member as an administrator sees them. The email is the one that they log in with. */
export type MemberRow = Pick<
  Member,
  'uid' | 'displayName' | 'role' | 'status' | 'turnedAway'
> & { email: string; joined: string };

export interface Membership {
  approval: boolean;
  waiting: MemberRow[];
}

import type { Member } from '@/lib/platform/identity/schema';
import { channelOf } from '@/lib/platform/notices/choices';
import type { Choices } from '@/lib/platform/notices/schema';

/** The kind of notice whose choice governs the list's mail to a member. */
export const ANNOUNCEMENT = {
  name: 'announcement',
  usual: 'email',
  general: true,
} as const;

/** What is known of whoever has an address. */
export interface Reader {
  follows: boolean;
  account?: { member: Member; choices: Choices };
}

/** By their own choice, or by the usual one. */
export const choseEmail = (choices: Choices): boolean =>
  channelOf(ANNOUNCEMENT, choices) === 'email';

/** A member who has chosen otherwise is not emailed as a follower either, so that one choice stops everything. */
export const declines = ({ channels }: Choices): boolean =>
  (channels[ANNOUNCEMENT.name] ?? 'email') !== 'email';

/** As what they are emailed, if they are. A follower gets only what is for everyone. */
export function emailedAs({
  follows,
  account,
}: Reader): 'member' | 'follower' | null {
  if (account) {
    const { member, choices } = account;
    if (member.status === 'leaving' || declines(choices)) return null;
    if (member.status === 'active' && choseEmail(choices)) return 'member';
  }
  return follows ? 'follower' : null;
}

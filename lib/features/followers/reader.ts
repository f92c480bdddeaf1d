import 'server-only';
import { uidOfEmail } from '@/lib/firebase/accounts';
import { readMember } from '@/lib/platform/identity/server';
import { addressKey } from '@/lib/platform/mail/retired';
import { choicesOf } from '@/lib/platform/notices/choices';
import { followers, followRequests } from './records';
import { CONFIRM_DAYS } from './schema';
import type { Reader } from './wishes';

/** Whatever their standing. */
export async function accountOf(uid: string): Promise<Reader['account']> {
  const [member, choices] = await Promise.all([
    readMember(uid),
    choicesOf(uid),
  ]);
  return member ? { member, choices } : undefined;
}

export async function readerAt(email: string): Promise<Reader> {
  const [follower, uid] = await Promise.all([
    followers.read(addressKey(email)),
    uidOfEmail(email),
  ]);
  return {
    follows: follower !== null,
    account: uid ? await accountOf(uid) : undefined,
  };
}

/** Requests from before this time have lapsed. */
export const lapseTime = (): number => Date.now() - CONFIRM_DAYS * 86_400_000;

/** The address that has asked to follow, unless that has lapsed. */
export async function askedUnder(key: string): Promise<string | null> {
  const request = await followRequests.read(key);
  return request && request.at > lapseTime() ? request.email : null;
}

import 'server-only';
import { everyOne } from '@/lib/features/followers/listing';
import { accountOf } from '@/lib/features/followers/reader';
import { followers } from '@/lib/features/followers/records';
import { emailedAs, type Reader } from '@/lib/features/followers/wishes';
import { confirmedEmails } from '@/lib/firebase/confirmed-emails';
import { settings } from '@/lib/platform/config/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireEditor } from '@/lib/platform/identity/server';
import { retiredAddresses } from '@/lib/platform/mail/records';
import { addressKey } from '@/lib/platform/mail/retired';
import { canSendMail } from '@/lib/platform/mail/send';
import type { Recipient } from '@/lib/platform/mailings/schema';
import { everyMember } from '@/lib/platform/notices/audiences';
import type { Audience, Reach } from './schema';

export type Addressee = Reader & { email: string };

export function isFor(to: Audience, reader: Reader): boolean {
  const as = emailedAs(reader);
  return as === 'member' || (as === 'follower' && to === 'everyone');
}

/** The accounts of up to 100 members, by the keys of their addresses. */
async function membersAmong(uids: string[]): Promise<[string, Addressee][]> {
  const emails = await confirmedEmails(uids);
  return Promise.all(
    [...emails].map(async ([uid, email]): Promise<[string, Addressee]> => [
      addressKey(email),
      { email, follows: false, account: await accountOf(uid) },
    ]),
  );
}

/** Every member and follower, by the key of their address, so that someone who is both is there once. */
async function everyone(): Promise<Map<string, Addressee>> {
  const pages = [];
  let after: string | undefined;
  do {
    const { items, next } = await everyMember(after);
    pages.push(items);
    after = next ?? undefined;
  } while (after);
  const all = new Map((await Promise.all(pages.map(membersAmong))).flat());
  for (const { id, email } of await everyOne(followers))
    all.set(id, { email, ...all.get(id), follows: true });
  return all;
}

async function withoutRetired(
  all: Map<string, Addressee>,
): Promise<[string, Addressee][]> {
  const retired = new Set(
    (await everyOne(retiredAddresses))
      .filter(({ until }) => until > Date.now())
      .map(({ id }) => id),
  );
  return [...all].filter(([key]) => !retired.has(key));
}

export async function recipientsFor(to: Audience): Promise<Recipient[]> {
  return (await withoutRetired(await everyone()))
    .filter(([, reader]) => isFor(to, reader))
    .map(([key, { account }]) => ({ key, uid: account?.member.uid ?? null }));
}

/** As they stand now. Null for one who has gone, or has another address. */
export async function addresseesOf(
  recipients: Recipient[],
): Promise<(Addressee | null)[]> {
  const [members, following] = await Promise.all([
    membersAmong(recipients.flatMap(({ uid }) => uid ?? [])),
    Promise.all(recipients.map(({ key }) => followers.read(key))),
  ]);
  const accounts = new Map(members);
  return recipients.map(({ key }, at) => {
    const [member, follower] = [accounts.get(key), following[at]];
    if (!follower) return member ?? null;
    return { email: follower.email, ...member, follows: true };
  });
}

export async function reachOf(actor: Actor): Promise<Reach> {
  requireEditor(actor);
  const all = await everyone();
  const reachable = await withoutRetired(all);
  const count = (to: Audience): number =>
    reachable.filter(([, reader]) => isFor(to, reader)).length;
  return {
    members: count('members'),
    everyone: count('everyone'),
    followers: [...all.values()].filter(({ follows }) => follows).length,
    canSendMail: canSendMail(),
    hasScheduler: Boolean(settings().jobsSecret),
  };
}

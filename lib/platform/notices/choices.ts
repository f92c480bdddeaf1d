import 'server-only';
import { confirmedEmails } from '@/lib/firebase/confirmed-emails';
import { under } from '@/lib/firebase/node-query';
import type { Actor } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { nudgeMembers } from '@/lib/platform/nudges/nudge';
import { noticeChoices } from './records';
import {
  type Channel,
  type ChoiceChange,
  type Choices,
  choicesSchema,
} from './schema';
import type { NoticeKind } from './wording';

export async function choicesOf(uid: string): Promise<Choices> {
  const stored = (await noticeChoices.read(uid)) ?? choicesSchema.parse({});
  return { ...stored, weekly: stored.weekly ?? stored.newcomer };
}

export function channelOf(
  { name, usual, general }: Pick<NoticeKind, 'name' | 'usual' | 'general'>,
  { channels, newcomer, weekly }: Choices,
): Channel {
  const channel = channels[name] ?? (general && !newcomer ? 'none' : usual);
  return channel === 'weekly' && !weekly ? 'none' : channel;
}

/** Those who joined earlier never agreed to hear of everything. */
export function giveUsualChoices(uid: string): Promise<void> {
  return noticeChoices.merge(uid, { newcomer: true });
}

/** Putting a kind in the weekly letter asks for that letter. */
export async function saveChoices(
  uid: string,
  { channels = {}, ...switches }: ChoiceChange,
): Promise<void> {
  await noticeChoices.merge(uid, {
    ...(Object.values(channels).includes('weekly') && { weekly: true }),
    ...switches,
    ...under('channels', channels),
  });
  await nudgeMembers([uid]);
}

export interface Recipient {
  member: Actor;
  /** Only an address that Auth has confirmed, or else empty. */
  email: string;
  choices: Choices;
}

/** Those of up to 100 people who are in good standing. Ask just before sending. */
export async function recipientsOf(uids: string[]): Promise<Recipient[]> {
  const active = [...(await readMembers(uids)).values()].filter(
    (member): member is Actor => member.status === 'active',
  );
  const [emails, chosen] = await Promise.all([
    confirmedEmails(active.map(({ uid }) => uid)),
    Promise.all(
      active.map(async (member) => ({
        member,
        choices: await choicesOf(member.uid),
      })),
    ),
  ]);
  return chosen.map((each) => ({
    ...each,
    email: emails.get(each.member.uid) ?? '',
  }));
}

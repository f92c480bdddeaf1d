import 'server-only';
import { addressKey } from '@/lib/platform/mail/retired';
import { saveChoices } from '@/lib/platform/notices/choices';
import type { Channel } from '@/lib/platform/notices/schema';
import { writeNodes } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import { askedUnder, readerAt } from './reader';
import { followers, formerFollowers } from './records';
import { FOLLOW_PROBLEMS } from './schema';
import { type Purpose, unseal } from './token';
import {
  ANNOUNCEMENT,
  choseEmail,
  declines,
  emailedAs,
  type Reader,
} from './wishes';

// What the links in emails do. Each can be repeated, and whoever holds one has the address's mail.

const addressIn = async (purpose: Purpose, token: string): Promise<string> =>
  found(await unseal(purpose, token), FOLLOW_PROBLEMS['not-found']);

async function choose({ account }: Reader, channel: Channel): Promise<void> {
  if (account && account.member.status !== 'leaving')
    await saveChoices(account.member.uid, {
      channels: { [ANNOUNCEMENT.name]: channel },
    });
}

async function join(
  email: string,
  reader: Reader,
  follows: boolean,
): Promise<void> {
  const key = addressKey(email);
  if (reader.account && declines(reader.account.choices))
    await choose(reader, 'email');
  await writeNodes({
    [`${formerFollowers.name}/${key}`]: null,
    ...(follows && {
      [`${followers.name}/${key}`]: { email, since: Date.now() },
    }),
  });
}

export async function confirmFollowing(token: string): Promise<void> {
  const email = await addressIn('confirm', token);
  if (!(await askedUnder(addressKey(email))))
    throw new AppError('not-found', 'This link has lapsed. Please ask again.');
  await join(email, await readerAt(email), true);
}

/** Stops it both as a follower and as a member. */
export async function leaveList(token: string): Promise<void> {
  const email = await addressIn('leave', token);
  const key = addressKey(email);
  const reader = await readerAt(email);
  await writeNodes({
    [`${followers.name}/${key}`]: null,
    [`${formerFollowers.name}/${key}/followed`]:
      reader.follows || Boolean((await formerFollowers.read(key))?.followed),
  });
  // Whatever their standing, since a suspension may end.
  if (reader.account && choseEmail(reader.account.choices))
    await choose(reader, 'none');
}

/** Undoes `leaveList`. Someone who was only a member does not become a follower too. */
export async function returnToList(token: string): Promise<void> {
  const email = await addressIn('leave', token);
  const [reader, former] = await Promise.all([
    readerAt(email),
    formerFollowers.read(addressKey(email)),
  ]);
  const isMember = reader.account?.member.status === 'active';
  if (!emailedAs(reader))
    await join(email, reader, Boolean(former?.followed) || !isMember);
}

interface LinkState {
  email: string;
  /** Announcements go to it. */
  emailed: boolean;
  follows: boolean;
  /** A request to follow is open. */
  asked: boolean;
}

/** What a link's page shows. Null if the link is not ours. */
export async function stateOfLink(
  purpose: Purpose,
  token: string,
): Promise<LinkState | null> {
  const email = await unseal(purpose, token);
  if (!email) return null;
  const [reader, asked] = await Promise.all([
    readerAt(email),
    askedUnder(addressKey(email)),
  ]);
  return {
    email,
    emailed: emailedAs(reader) !== null,
    follows: reader.follows,
    asked: asked !== null,
  };
}

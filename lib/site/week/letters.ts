import 'server-only';
import type { Mail } from '@/lib/platform/mail/send';
import { type Recipient, recipientsOf } from '@/lib/platform/notices/choices';
import { stopLinks, WEEKLY_LETTER } from '@/lib/platform/notices/stopping';
import { formatDay } from '@/lib/shared/time/format';
import { noticesForLetter } from '@/lib/site/notices/list';
import type { LetterDay } from './letter-day';
import {
  announcementsIn,
  awaiting,
  isWithin,
  orNull,
  postsIn,
  roomsToRead,
} from './parts';
import { answersOf, nextServices } from './services';
import { letterParts } from './wording';

type Letter = Omit<Mail, 'id'> | null;

/** In the order of `uids`. Null for one who does not want it, may not have it, or would find nothing new in it. */
export async function lettersFor(
  uids: string[],
  { day, span }: LetterDay,
): Promise<Letter[]> {
  const [recipients, services, announcements, posts] = await Promise.all([
    recipientsOf(uids),
    nextServices(),
    announcementsIn(span),
    postsIn(span),
  ]);
  // The usual services, unread rooms and waiting work can stay the same for months, so they only ride along.
  const hasNews =
    announcements.length + posts.length > 0 ||
    services.some(({ unusual }) => unusual);

  async function letterTo({
    member,
    email,
    choices,
  }: Recipient): Promise<Letter> {
    if (!choices.weekly || !email) return null;
    const notices = (await noticesForLetter(member, choices, span[0])).filter(
      ({ at }) => isWithin(span, at),
    );
    if (!hasNews && notices.length === 0) return null;
    const [{ unsubscribe, footer }, answers, turns, rooms] = await Promise.all([
      stopLinks(member.uid, [WEEKLY_LETTER]),
      orNull(answersOf(member.uid)),
      orNull(awaiting(member)),
      orNull(roomsToRead(member)),
    ]);
    const parts = letterParts({
      services,
      announcements,
      posts,
      notices,
      answers: answers ?? [],
      awaiting: turns ?? [],
      rooms: rooms ?? [],
    });
    return {
      to: email,
      discreet: choices.discreet,
      unsubscribe,
      letter: { subject: `This week: ${formatDay(day)}`, parts, footer },
    };
  }

  return Promise.all(
    uids.map(async (uid) => {
      const recipient = recipients.find(({ member }) => member.uid === uid);
      return recipient ? letterTo(recipient) : null;
    }),
  );
}

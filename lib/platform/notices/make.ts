import 'server-only';
import { writeDocuments } from '@/lib/firebase/documents';
import { updateNodes } from '@/lib/firebase/nodes';
import { settings } from '@/lib/platform/config/server';
import { hasRole, type Member } from '@/lib/platform/identity/schema';
import { readMembers } from '@/lib/platform/identity/server';
import { canSendMail } from '@/lib/platform/mail/send';
import { nudgeMembers } from '@/lib/platform/nudges/nudge';
import { nudges } from '@/lib/platform/nudges/records';
import { devicesOf } from '@/lib/platform/push/devices';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { channelOf, choicesOf } from './choices';
import { notices } from './records';
import type { Notice } from './schema';
import { deleteNotices, hashOf, SETTLED } from './store';
import { timeToSend, URGENT_MS } from './timing';
import type { NoticeKind } from './wording';

type News = Pick<Notice, 'about' | 'data' | 'topic' | 'cause'>;

const hasGone = (member?: Member): boolean =>
  (member?.status ?? 'leaving') === 'leaving';

/** Null if it stays on the site, so that nothing piles up where nothing can be sent. */
async function firstTry(
  kind: NoticeKind,
  notice: Notice,
): Promise<number | null> {
  if (!canSendMail() && !settings().push) return null;
  const channel = channelOf(kind, await choicesOf(notice.to));
  if (channel === 'weekly' || channel === 'none') return null;
  if (channel === 'email' && (kind.mailedElsewhere || !canSendMail()))
    return null;
  // It would fall back on email, should a mail server be set up meanwhile.
  if (!canSendMail() && (await devicesOf(notice.to)).length === 0) return null;
  return kind.urgent ? Date.now() + URGENT_MS : timeToSend(channel, notice);
}

/** Gives a notice to each of a page of people, or renews theirs. It returns those that it wrote. */
export async function makeNotices(
  kind: NoticeKind,
  uids: string[],
  news: News,
  quiet = false,
): Promise<Notice[]> {
  const { about, topic, cause } = news;
  const everyone = about ? [about, ...uids] : uids;
  const people = await readMembers(everyone);
  if (about && hasGone(people.get(about))) return [];
  const readers = [...people.values()].filter(
    (member) =>
      member.uid !== about &&
      member.status === 'active' &&
      hasRole(member, kind.role ?? 'member'),
  );
  const earlier = await notices.readMany(
    readers.map(({ uid }) => hashOf(uid, topic)),
  );

  const making = readers.map(async ({ uid }): Promise<Notice[]> => {
    const id = hashOf(uid, topic);
    const before = earlier.find((each) => each.id === id);
    if (before?.cause === cause) return [];
    const at = Date.now();
    const notice = {
      ...news,
      ...SETTLED,
      id,
      to: uid,
      kind: kind.name,
      at,
      unread: true,
      // A steady stream must not put it off for ever.
      since: before?.dueKey ? before.since : at,
      mailedAt: before?.mailedAt ?? 0,
    };
    const due = quiet ? null : await firstTry(kind, notice);
    return [{ ...notice, dueKey: due === null ? null : sortKeyOf(due, id) }];
  });
  const made = (await Promise.all(making)).flat();
  if (made.length === 0) return [];
  await writeDocuments(
    made.map(({ id, ...fields }) =>
      notices.merging(id, { ...fields, sortKey: sortKeyOf(fields.at, id) }),
    ),
  );
  await nudgeMembers(made.map(({ to }) => to));

  // A deletion that began meanwhile may have passed these records already.
  const left = await readMembers(everyone);
  const gone = everyone.filter((uid) => hasGone(left.get(uid)));
  if (gone.length === 0) return made;
  const stray = made.filter(({ to }) =>
    gone.some((uid) => uid === to || uid === about),
  );
  await deleteNotices(stray.map(({ id }) => id));
  await updateNodes(
    Object.fromEntries(
      gone
        .filter((uid) => people.has(uid))
        .map((uid) => [`${nudges.name}/${uid}`, null]),
    ),
  );
  return made.filter((notice) => !stray.includes(notice));
}

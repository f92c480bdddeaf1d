import 'server-only';
import { Postponed, waitAfter } from '@/lib/platform/jobs/runner';
import { canSendMail, sendMail } from '@/lib/platform/mail/send';
import { sendPush } from '@/lib/platform/push/send';
import { AppError } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { channelOf, type Recipient, recipientsOf } from './choices';
import { type Burst, letterOf, pushOf } from './messages';
import { notices } from './records';
import type { Channel, Notice } from './schema';
import { stopLinks } from './stopping';
import { amend, hashOf, markRead, SETTLED } from './store';
import { GIVE_UP_MS, timeToSend } from './timing';
import { type NoticeKind, wordAll, type Worded } from './wording';

/** Failures before administrators are told. */
const PATIENCE = 3;

const URGENT_FOOTER = [
  { link: { label: 'Choose how you hear', href: routes.noticeChoices } },
];

const noticesIn = (list: Worded[]): Notice[] => list.map((each) => each.notice);
const isBurst = (list: Worded[]): list is Burst => list.length > 0;

async function mail(
  { member, email, choices }: Recipient,
  burst: Burst,
): Promise<void> {
  const list = noticesIn(burst);
  const [{ notice, kind, replyTo }] = burst;
  if (!email || !canSendMail()) return amend(list, () => SETTLED);

  const kinds = list.map((each) => each.kind);
  const stop = kind.urgent ? null : await stopLinks(member.uid, kinds);
  const id = notice.letter ?? hashOf(...list.map(({ cause }) => cause));
  // Stored first, so that a repeat is the same message, whatever has come since.
  if (!notice.letter) await amend(list, () => ({ letter: id }));
  await sendMail({
    id: `notice-${id}`,
    to: email,
    letter: letterOf(burst, stop?.footer ?? URGENT_FOOTER),
    replyTo: burst.length === 1 ? replyTo : undefined,
    unsubscribe: stop?.unsubscribe,
    personal: burst.some((each) => !each.kind.general),
    discreet: choices.discreet,
  });
  await amend(list, () => ({ ...SETTLED, mailedAt: Date.now() }));
}

/** False if it should go by email instead. */
async function push(
  { member, email, choices }: Recipient,
  burst: Burst,
): Promise<boolean> {
  const result = await sendPush(member.uid, pushOf(burst, choices.discreet));
  if (result === 'failed' && !(email && canSendMail()))
    throw new AppError('unavailable', 'The push service did not take it.');
  if (result === 'sent') await amend(noticesIn(burst), () => SETTLED);
  return result === 'sent';
}

async function send(list: Notice[], kinds: NoticeKind[]): Promise<void> {
  const [recipient] = await recipientsOf(list.slice(0, 1).map(({ to }) => to));
  if (!recipient) return amend(list, () => SETTLED);
  const fresh = list.filter(
    ({ unread, since }) => unread && since > Date.now() - GIVE_UP_MS,
  );
  const worded = await wordAll(fresh, recipient.member, kinds);
  await markRead(noticesIn(worded.filter(({ seen }) => seen)));

  const going = (channel: Channel): Worded[] =>
    worded.filter(
      ({ kind, seen }) =>
        !seen && channelOf(kind, recipient.choices) === channel,
    );
  const pushes = going('push');
  const mails = going('email').filter(({ kind }) => !kind.mailedElsewhere);
  const wanted = noticesIn([...pushes, ...mails]);
  await amend(
    list.filter((notice) => !wanted.includes(notice)),
    () => SETTLED,
  );

  if (isBurst(pushes) && !(await push(recipient, pushes)))
    mails.push(...pushes);
  if (!isBurst(mails)) return;
  const ripe = mails.some(
    ({ kind, notice }) =>
      kind.urgent || notice.letter || timeToSend('email', notice) <= Date.now(),
  );
  if (ripe || !canSendMail()) return mail(recipient, mails);
  await amend(noticesIn(mails), (notice) => ({
    dueKey: sortKeyOf(timeToSend('email', notice), notice.id),
  }));
}

/**
 * Sends some of one member's notices as one message, if they still should go.
 * A failure puts these off, and nobody else's, and is then thrown.
 */
export async function deliver(
  list: Notice[],
  kinds: NoticeKind[],
): Promise<void> {
  try {
    await send(list, kinds);
  } catch (error) {
    const stored = await notices.readMany(list.map(({ id }) => id));
    await amend(
      stored.filter(({ dueKey }) => dueKey),
      ({ id, tries }) =>
        error instanceof Postponed
          ? { dueKey: sortKeyOf(error.until, id) }
          : {
              dueKey: sortKeyOf(Date.now() + waitAfter(tries + 2), id),
              tries: tries + 1,
              stuck: tries + 1 >= PATIENCE,
            },
    );
    throw error;
  }
}

const AT_ONCE = 5;

/** Works on a few items at a time, and begins none after `stopAt`. One that fails stops no other. */
export async function inTurns<T>(
  items: T[],
  stopAt: number,
  work: (item: T) => Promise<void>,
): Promise<void> {
  const waiting = items.values();
  const worker = async (): Promise<void> => {
    for (const item of waiting)
      if (performance.now() < stopAt)
        await work(item).catch((error: unknown) => {
          if (!(error instanceof Postponed)) console.warn(error);
        });
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

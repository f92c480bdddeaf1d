import 'server-only';
import { under } from '@/lib/firebase/node-query';
import { updateNodes } from '@/lib/firebase/nodes';
import { Postponed, waitAfter } from '@/lib/platform/jobs/runner';
import { MailFault } from '@/lib/platform/mail/fault';
import type { Mail, sendMail } from '@/lib/platform/mail/send';
import { MAIL_LANES } from '@/lib/platform/mail/smtp';
import { mailings } from './records';
import { isUnderWay, type Progress, type Recipient, type Turn } from './schema';
import { dueTimeOf, nextTurns, turnAt, withoutTurn } from './turns';

/** No message is begun later. With the last one's deadline, that is within a lease. */
const SHIFT_MS = 6_000;
const BATCH = 40;
/** They take a day and a half. */
const MOST_DEFERRALS = 10;

type Prepared = Omit<Mail, 'id'> | null;

/** In the order of the recipients. Null spares one. */
export type MailsFor = (
  mailing: string,
  recipients: Recipient[],
) => Promise<Prepared[]>;

/** Null once it has ended or been stopped. */
export async function underWay(id: string): Promise<Progress | null> {
  const progress = await mailings.read(id);
  return progress && isUnderWay(progress) ? progress : null;
}

/** Sends for a few seconds. The caller holds the job's lease, so nobody else changes the counts. */
export async function workShift(
  id: string,
  before: Progress,
  mailsFor: MailsFor,
  send: typeof sendMail,
): Promise<void> {
  const stopAt = performance.now() + SHIFT_MS;
  const { sent, spared, refused } = before;
  const counts = { sent, spared, refused };
  const failures: unknown[] = [];
  let ended = false;
  // The server took most of the list, so it is these that it will not take.
  let onlyStragglers = false;
  const goesOn = (): boolean =>
    !ended && failures.length === 0 && performance.now() < stopAt;

  function settle(turn: Turn, outcome: keyof typeof counts): Promise<void> {
    const progress = { [outcome]: ++counts[outcome], delay: null };
    return updateNodes({
      ...withoutTurn(turn),
      ...under(`${mailings.name}/${id}`, progress),
    });
  }

  function defer(turn: Turn): Promise<void> {
    const deferrals = turn.deferrals + 1;
    if (deferrals > MOST_DEFERRALS) return settle(turn, 'refused');
    const due = Date.now() + waitAfter(deferrals + 1);
    return updateNodes(turnAt(id, due, { ...turn, deferrals }));
  }

  async function take(turn: Turn, mail?: Prepared): Promise<void> {
    if (!(await underWay(id))) ended = true;
    if (ended) return;
    if (!mail) return settle(turn, 'spared');
    try {
      const outcome = await send({ ...mail, id: `mailing/${id}` });
      if (outcome === 'off') return mailings.merge(id, { state: 'off' });
      return settle(turn, outcome === 'sent' ? 'sent' : 'refused');
    } catch (error) {
      if (
        error instanceof MailFault &&
        (error.about === 'recipient' ||
          (error.mayBeRecipient && onlyStragglers))
      )
        return defer(turn);
      // To the back, in case it is this address that the server cannot bear.
      await updateNodes(turnAt(id, Date.now(), turn));
      throw error;
    }
  }

  while (goesOn()) {
    const turns = await nextTurns(id, BATCH);
    if (!turns[0]) return mailings.merge(id, { state: 'done', delay: null });
    const due = turns.filter((turn) => dueTimeOf(turn) <= Date.now());
    if (due.length === 0) {
      await mailings.merge(id, { delay: 'deferred' });
      throw new Postponed(dueTimeOf(turns[0]));
    }
    onlyStragglers = turns.length < Math.min(BATCH, counts.sent);
    const mails = await mailsFor(id, due);
    const waiting = due.entries();
    await Promise.all(
      Array.from({ length: MAIL_LANES }, async () => {
        for (const [at, turn] of waiting)
          if (goesOn())
            await take(turn, mails[at]).catch((error) => failures.push(error));
      }),
    );
  }

  const cap = failures.find((failure) => failure instanceof Postponed);
  // A server that took others is not down, so the job has not failed.
  if (!cap && (failures.length === 0 || counts.sent > sent)) return;
  await mailings.merge(id, { delay: cap ? 'cap' : 'server' });
  throw cap ?? failures[0];
}

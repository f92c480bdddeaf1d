import 'server-only';
import { settings } from '@/lib/platform/config/server';
import { readContent } from '@/lib/platform/content/read';
import { readFinder } from '@/lib/platform/library/shelf';
import { countOne, shareOf } from './allowance';
import { letterDrawer } from './draw';
import { MailFault } from './fault';
import { headersOf, isAddress } from './headers';
import type { Letter } from './letter';
import { isRetired, reinstate, retire } from './retired';
import { openSmtp } from './smtp';

export interface Mail {
  /** Names this message to this person. A repeat has the same Message-ID. */
  id: string;
  to: string;
  letter: Letter;
  replyTo?: { name: string; address: string };
  /** Makes it list mail, which gives way to personal mail. A POST to this full address unsubscribes. */
  unsubscribe?: string;
  /** It goes ahead of lists, though it has `unsubscribe`. */
  personal?: boolean;
  /** Any stranger can cause it, so it leaves the last of the day's cap to others. */
  strangers?: true;
  /** Its subject, sender's name and first words say nothing of the church or the content. */
  discreet?: boolean;
  /** They have just asked for it. It is tried even if the address is retired, and any refusal is thrown. */
  asked?: true;
}

/** `off`: there is no mail server. `retired`: the address has been refused for good. Neither is worth another try. */
export type Sent = 'sent' | 'off' | 'retired';

const DISCREET_SENDER = 'Messages';

export const canSendMail = (): boolean => settings().mail !== undefined;

/**
 * Lends a `sendMail` that reuses its connections and its drawings until `work` ends.
 * Have no more than `MAIL_LANES` on their way at once, since a wait counts against the deadline.
 */
export async function withMailer<T>(
  work: (send: (mail: Mail) => Promise<Sent>) => Promise<T>,
): Promise<T> {
  const server = settings().mail;
  if (!server) return work(async () => 'off');
  const { url, from, perDay } = server;
  const { community } = await readContent();
  const draw = letterDrawer(community, await readFinder());
  const smtp = openSmtp(url);

  async function send(mail: Mail): Promise<Sent> {
    const { to, discreet, asked } = mail;
    if (!isAddress(to)) return 'retired';
    const wasRetired = await isRetired(to);
    if (wasRetired && !asked) return 'retired';

    const { subject, ...bodies } = draw(mail.letter, discreet);
    const name = discreet ? DISCREET_SENDER : from.name || community.name;
    const message = {
      ...headersOf(mail, subject, { ...from, name }),
      ...bodies,
    };
    const uncount = await countOne(perDay ? shareOf(perDay, mail) : Infinity);
    try {
      await smtp.send(message);
    } catch (fault) {
      await uncount();
      if (asked || !(fault instanceof MailFault) || fault.about !== 'address')
        throw fault;
      await retire(to);
      return 'retired';
    }
    // It has gone, so a failure now must not send it again.
    if (wasRetired) await reinstate(to).catch(() => undefined);
    return 'sent';
  }

  try {
    return await work(send);
  } finally {
    smtp.close();
  }
}

/** Throws a `MailFault` if a later try may succeed, so call it from a job. At the day's cap it throws `Postponed`. */
export const sendMail = (mail: Mail): Promise<Sent> =>
  withMailer((send) => send(mail));

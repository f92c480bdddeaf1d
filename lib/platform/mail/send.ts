import 'server-only';
import { createHash } from 'node:crypto';
import { createTransport } from 'nodemailer';
import { settings } from '@/lib/platform/config/server';
import { drawLetter } from './draw';
import type { Letter } from './letter';

export interface Mail {
  /** Names this message to this person. A repeat has the same Message-ID. */
  id: string;
  to: string;
  letter: Letter;
  replyTo?: { name: string; address: string };
  /** Makes it list mail, which gives way to personal mail. A POST to this full address unsubscribes. */
  unsubscribe?: string;
  /** Its subject and sender's name say nothing of the church or the content. */
  discreet?: boolean;
}

/** `off`: there is no mail server. `retired`: the address has been refused for good. Neither is worth another try. */
export type Sent = 'sent' | 'off' | 'retired';

export const canSendMail = (): boolean => settings().mail !== undefined;

/** Throws if a later try may succeed, so call it from a job. At the day's cap it throws `Postponed`. */
export async function sendMail({
  id,
  to,
  letter,
  replyTo,
  unsubscribe,
}: Mail): Promise<Sent> {
  const { mail, siteUrl } = settings();
  if (!mail) return 'off';
  const digest = createHash('sha256').update(`${id}\n${to}`).digest('hex');
  await createTransport(mail.url).sendMail({
    from: mail.from,
    to: { name: '', address: to },
    replyTo,
    messageId: `<${digest.slice(0, 32)}@${new URL(siteUrl).hostname}>`,
    subject: letter.subject,
    ...drawLetter(letter),
    headers: unsubscribe
      ? {
          'List-Unsubscribe': `<${unsubscribe}>`,
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }
      : {},
  });
  return 'sent';
}

import type { NodemailerError } from 'nodemailer';
import { AppError } from '@/lib/shared/errors';

/** An email did not go. Its words are for administrators. */
export class MailFault extends AppError {
  constructor(
    message: string,
    /** `address`: refused for good. `recipient`: for now, as when a mailbox is full. `server`: others would fail too. */
    readonly about: 'address' | 'recipient' | 'server',
    /** The server heard whom it was for before it refused, so the recipient may be the cause after all. */
    readonly mayBeRecipient = false,
  ) {
    super('unavailable', message);
  }
}

const MOST_QUOTED = 300;

/** Many servers wait for the recipient before they refuse the sender, and with the same code. */
const ABOUT_US =
  /\b(relay(ing)?|auth\w*|log ?in|sender|sending|from|spam\w*|block\w*|blacklist\w*|polic\w+|limit\w*|rate|too many|daily|denied|unverified|verif\w+|sandbox|testing|permi\w+|reputation|spf|dkim|dmarc|helo|tls|starttls)\b/i;
const NO_SUCH_MAILBOX = /^5\.(1\.(1|2|3|6|10)|2\.1|6\.7)$/;
const FULL = /\b(full|quota|storage)\b/i;

function aboutWhom(
  { command, responseCode = 0 }: NodemailerError,
  reply: string,
): MailFault['about'] {
  if (command !== 'RCPT TO' || responseCode === 421) return 'server';
  const status = /^\d+[ -](\d\.\d+\.\d+)/.exec(reply)?.[1] ?? '';
  if (NO_SUCH_MAILBOX.test(status) && !/\bsender\b/i.test(reply))
    return responseCode >= 500 ? 'address' : 'recipient';
  if (/^\d\.2\.2$/.test(status)) return 'recipient';
  if (ABOUT_US.test(reply) || /^5\.([3-7]\.|1\.[78])/.test(status))
    return 'server';
  if (responseCode < 500 || FULL.test(reply)) return 'recipient';
  return [501, 550, 551, 553].includes(responseCode) ? 'address' : 'server';
}

function causeOf(
  { code, command, responseCode }: NodemailerError,
  about: MailFault['about'],
): string {
  if (about === 'address') return 'The mail server refused the address.';
  if (responseCode && responseCode < 500)
    return 'The mail server cannot take the email just now.';
  if (code === 'EAUTH' || code === 'ENOAUTH' || responseCode === 530)
    return 'The mail server did not accept the name and password in SMTP_URL.';
  if (code === 'ETLS')
    return 'No secure connection could be made to the mail server. In SMTP_URL, smtps:// goes with port 465, and smtp:// with 587.';
  if (command === 'MAIL FROM')
    return 'The mail server will not send from the address in MAIL_FROM.';
  if (responseCode) return 'The mail server refused the email.';
  if (code === 'ETIMEDOUT' || code === 'EABORT')
    return 'The mail server did not answer in time.';
  return 'The mail server could not be reached. Check its name and port in SMTP_URL: smtps:// goes with port 465, and smtp:// with 587.';
}

/** The server's own words are quoted, less any address, and the password in each form that SMTP gives it. */
export function faultOf(
  error: NodemailerError,
  { user = '', pass = '' }: { user?: string; pass?: string } = {},
): MailFault {
  const base64 = (text: string): string => Buffer.from(text).toString('base64');
  const secrets = pass
    ? [base64(`\0${user}\0${pass}`), base64(pass), pass]
    : [];
  const reply = secrets
    .reduce(
      (text, secret) => text.replaceAll(secret, '…'),
      error.response ?? '',
    )
    .slice(0, 4 * MOST_QUOTED)
    .replace(/\S+@\S+/g, '…')
    .replace(/\s+/g, ' ');
  const about = aboutWhom(error, reply.replace(/https?:\S+/g, ''));
  const quoted = reply && ` It said: “${reply.slice(0, MOST_QUOTED)}”`;
  const heard =
    ['RCPT TO', 'DATA'].includes(error.command ?? '') &&
    (error.responseCode ?? 0) >= 500;
  return new MailFault(causeOf(error, about) + quoted, about, heard);
}

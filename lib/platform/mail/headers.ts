import { createHash } from 'node:crypto';
import type { SendMailOptions } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { settings } from '@/lib/platform/config/server';
import { emailFault } from '@/lib/shared/text/email-address';

interface Named {
  name: string;
  address: string;
}

export const isAddress = (text: string): boolean =>
  text.length <= 254 && !emailFault(text) && !/[<>\p{Cc}]/u.test(text);

const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

// A mail program decodes whatever begins with =?, even if somebody typed it.
const asSubject = (text: string): string =>
  text.includes('=?') ? encodeWord(oneLine(text), 'B', 52) : oneLine(text);
const asNamed = ({ name, address }: Named): Named => ({
  name: oneLine(name).replaceAll('=?', '= ?'),
  address,
});

export function headersOf(
  mail: { id: string; to: string; replyTo?: Named; unsubscribe?: string },
  subject: string,
  from: Named,
): SendMailOptions {
  const { id, to, replyTo, unsubscribe } = mail;
  const digest = createHash('sha256').update(`${id}\n${to}`).digest('hex');
  return {
    from: asNamed(from),
    to: { name: '', address: to },
    replyTo:
      replyTo && isAddress(replyTo.address) ? asNamed(replyTo) : undefined,
    subject: asSubject(subject),
    messageId: `<${digest.slice(0, 32)}@${new URL(settings().siteUrl).hostname}>`,
    headers: {
      // So that nobody's holiday reply comes back.
      'Auto-Submitted': 'auto-generated',
      ...(unsubscribe && {
        // Some providers cannot read this address once it is folded.
        'List-Unsubscribe': {
          prepared: true,
          value: `<${new URL(unsubscribe)}>`,
        },
        'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
      }),
    },
  };
}

import 'server-only';
import { confirmedEmails } from '@/lib/firebase/confirmed-emails';
import { Postponed } from '@/lib/platform/jobs/runner';
import { choicesOf } from './choices';
import { AppError } from '@/lib/shared/errors';
import type { Letter } from '@/lib/platform/mail/letter';
import { sendMail } from '@/lib/platform/mail/send';

/** Sends a test to the member who asked for it, and says where it went or why it did not. */
export async function sendTrial(
  uid: string,
  id: string,
  letter: Letter,
): Promise<{ to: string }> {
  const [emails, { discreet }] = await Promise.all([
    confirmedEmails([uid]),
    choicesOf(uid),
  ]);
  const to = emails.get(uid) ?? '';
  const sent = await sendMail({ id, to, letter, discreet, asked: true }).catch(
    (error: unknown) => {
      if (!(error instanceof Postponed)) throw error;
      throw new AppError(
        'too-many',
        'The site has sent all the emails that it may in 24 hours. Try again later.',
      );
    },
  );
  if (sent === 'sent') return { to };
  throw new AppError(
    'conflict',
    sent === 'off'
      ? 'No mail server is set up.'
      : 'Your account has no confirmed address that can be emailed.',
  );
}

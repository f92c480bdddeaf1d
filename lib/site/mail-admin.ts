import 'server-only';
import { logLine } from '@/lib/platform/audit/server';
import { settings } from '@/lib/platform/config/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { writeNodes } from '@/lib/platform/records/sequel';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import { listShare, sentInLastDay } from '@/lib/platform/mail/allowance';
import type { Letter } from '@/lib/platform/mail/letter';
import { retiredAddresses, testTurns } from '@/lib/platform/mail/records';
import type { MailStatus } from '@/lib/platform/mail/schema';
import { sendTrial } from '@/lib/platform/notices/trial';

const TEST: Letter = {
  subject: 'A test from the website',
  parts: [
    { heading: 'Email works' },
    {
      text: 'You asked the site for a test, and here it is. If you found it in your spam folder, ask whoever looks after the site to check SPF and DKIM.',
    },
    { button: { label: 'Back to Administration', href: routes.mail } },
  ],
};

export async function mailStatus(actor: Actor): Promise<MailStatus> {
  requireAdmin(actor);
  const { mail, mailbox } = settings();
  const [sent, retired] = await Promise.all([
    sentInLastDay(),
    retiredAddresses.query({
      orderBy: 'until',
      startAfter: { value: Date.now() },
      first: LIMITS.listPage,
    }),
  ]);
  return {
    server: mail ? new URL(mail.url).hostname : null,
    from: mail?.from.address ?? null,
    caught: mailbox !== undefined,
    sent,
    cap: mail?.perDay
      ? { all: mail.perDay, lists: listShare(mail.perDay) }
      : null,
    retired: retired.length,
  };
}

export async function sendTest(
  actor: Actor,
  id: string,
): Promise<{ to: string }> {
  requireAdmin(actor);
  await testTurns.require('', id);
  return sendTrial(actor.uid, id, TEST);
}

/** For when the fault was the mail server's after all. */
export async function reinstateAll(actor: Actor): Promise<void> {
  requireAdmin(actor);
  await writeNodes(
    { [retiredAddresses.name]: null },
    logLine(actor, 'let the site email refused addresses again'),
  );
}

import 'server-only';
import { type Ledger, ledgerOf } from '@/lib/features/studies/ledger';
import { enrolmentFor } from '@/lib/features/studies/store';
import { type Held, termsIn } from '@/lib/features/studies/terms';
import { logLine } from '@/lib/platform/audit/server';
import { settings } from '@/lib/platform/config/server';
import type { Content } from '@/lib/platform/content/content';
import { readContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import { AppError, found } from '@/lib/shared/errors';
import { dayIn } from '@/lib/shared/time/day';
import { shownLines } from './lines';
import { formatMoney } from './money';
import type { EntryRequest, LedgerView } from './schema';
import { addEntry } from './store';

function howToPay(
  { id, program }: Held,
  { seminary, programs }: Content,
): LedgerView['howToPay'] {
  const instructions = seminary.howToPay ?? '';
  const address =
    programs.find((each) => each.id === program)?.paymentLink ??
    seminary.paymentLink;
  if (!address) return { instructions, link: '', automatic: false };
  const link = new URL(address);
  const atStripe = link.hostname.endsWith('.stripe.com');
  const reported = Boolean(settings().stripeWebhookSecret);
  // Stripe's pages can also be given the church's own domain.
  if (atStripe || reported) link.searchParams.set('client_reference_id', id);
  return { instructions, link: link.href, automatic: atStripe && reported };
}

export async function readLedger(
  actor: Actor,
  id: string,
): Promise<LedgerView> {
  const [enrolment, content] = await Promise.all([
    enrolmentFor(actor, id),
    readContent(),
  ]);
  const { lines, ...sums } = ledgerOf(enrolment);
  const owing = enrolment.student === actor.uid && sums.balance > 0;
  return {
    ...sums,
    lines: shownLines(id, lines, content.community.timeZone),
    version: lines.length,
    today: dayIn(Date.now(), content.community.timeZone),
    howToPay: owing ? howToPay(enrolment, content) : null,
  };
}

/** Someone else's enrolment, for the faculty to write in its ledger. */
export async function ledgerToKeep(actor: Actor, id: string): Promise<Held> {
  requireFaculty(actor);
  const enrolment = await enrolmentFor(actor, id);
  if (enrolment.student === actor.uid)
    throw new AppError('forbidden', 'Nobody keeps their own ledger.');
  return enrolment;
}

/** Refuses an entry that the ledger cannot take, and otherwise words it for the log. */
function deedOf(sent: EntryRequest, ledger: Ledger): string {
  const held = ledger.payments - ledger.refunds;
  if (sent.type === 'reversal') {
    const { type, change, reversed } = found(
      ledger.lines.find(({ id }) => id === sent.of),
      'There is no such entry.',
    );
    const refusal =
      (type === 'fee' && 'A fee is not reversed. Record a waiver.') ||
      (type === 'reversal' && 'A reversal stands. Record the entry afresh.') ||
      (reversed && 'That entry has been reversed already.') ||
      (type === 'payment' &&
        -change > held &&
        'Some of this payment was refunded. Reverse the refund first.');
    if (refusal) throw new AppError('conflict', refusal);
    return `reversed a ${type} of ${formatMoney(Math.abs(change))}`;
  }
  const [most, what] = {
    payment: [Infinity, ''] as const,
    waiver: [Math.max(ledger.balance, 0), 'is owed'] as const,
    refund: [held, 'has been paid'] as const,
  }[sent.type];
  if (sent.cents > most) {
    const message = `A ${sent.type} cannot be more than the ${formatMoney(most)} that ${what}.`;
    throw new AppError('invalid', message, { cents: message });
  }
  return `recorded a ${sent.type} of ${formatMoney(sent.cents)}`;
}

export async function recordEntry(
  actor: Actor,
  id: string,
  sent: EntryRequest,
): Promise<void> {
  const { basedOn, ...fields } = sent;
  // The prefix keeps it apart from the lines that the history and Stripe bring.
  const entry = { ...fields, id: `entry-${sent.id}`, by: actor.uid };
  await addEntry(await ledgerToKeep(actor, id), (before) => {
    const earlier = before.ledger?.find((each) => each.id === entry.id);
    if (earlier) {
      const same = Object.entries(entry).every(
        ([field, value]) => Object(earlier)[field] === value,
      );
      if (same) return {};
      throw new AppError(
        'conflict',
        'Your first try was recorded after all, so these changes were not. Close this to see it, and reverse it if it is wrong.',
      );
    }
    const ledger = ledgerOf(before);
    if (ledger.lines.length !== basedOn)
      throw new AppError(
        'conflict',
        'The ledger has changed since you opened it, so nothing was recorded. Close this to see what is new.',
      );
    const deed = `${deedOf(sent, ledger)} in the ledger of {member} for “${termsIn(before).name}”`;
    return { entry, sequels: [logLine(actor, deed, before.student)] };
  });
}

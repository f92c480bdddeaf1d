import 'server-only';
import { seminaryOf } from '@/lib/features/credentials/drawing';
import { Sheet } from '@/lib/features/credentials/sheet';
import { ledgerOf } from '@/lib/features/studies/ledger';
import { enrolmentFor } from '@/lib/features/studies/store';
import { rowOf } from '@/lib/features/studies/view';
import { readContent } from '@/lib/platform/content/read';
import { letterheadOf } from '@/lib/platform/content/terms';
import type { Actor } from '@/lib/platform/identity/schema';
import { AppError, found } from '@/lib/shared/errors';
import { formatDay } from '@/lib/shared/time/format';
import { shownLines } from './lines';
import { formatMoney } from './money';
import { describeBalance } from './wording';

/** For the student and the faculty. */
export async function receiptPdf(
  actor: Actor,
  id: string,
  entry: string,
): Promise<Buffer> {
  const enrolment = await enrolmentFor(actor, id);
  const content = await readContent();
  const { timeZone } = content.community;
  const { lines, fees, refunds, balance } = ledgerOf(enrolment);
  const { receipt, date, change, note, stripe, reversed } = found(
    shownLines(id, lines, timeZone).find(
      (line) => line.id === entry && line.type === 'payment',
    ),
    'There is no such payment.',
  );
  if (reversed)
    throw new AppError(
      'conflict',
      'This payment was reversed, so it has no receipt.',
    );

  const { fullName, programName } = rowOf(enrolment, new Map());
  const letterhead = letterheadOf(content);
  const sheet = await Sheet.headed(letterhead, {
    from: seminaryOf(letterhead.church),
    title: 'Receipt',
    about: fullName,
  });
  sheet.facts({
    'Receipt number': receipt,
    Student: fullName,
    For: `Tuition for ${programName}`,
    Amount: `${formatMoney(-change)} (US)`,
    'Received on': formatDay(date),
    Note: note,
    'Stripe’s reference': stripe,
  });
  sheet.heading(`The account on ${formatDay(Date.now(), timeZone)}`);
  sheet.facts({
    Fee: formatMoney(fees),
    Refunded: refunds > 0 ? formatMoney(refunds) : '',
    Balance: describeBalance(balance),
  });
  sheet.paragraph(
    'Received with thanks. This is a payment of tuition, and not a gift.',
  );
  return sheet.finish(`Receipt ${receipt}`);
}

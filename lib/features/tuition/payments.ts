import 'server-only';
import { createHash } from 'node:crypto';
import { enrolments } from '@/lib/features/studies/records';
import { type Held, termsIn, withTerms } from '@/lib/features/studies/terms';
import { logLine, STRIPE } from '@/lib/platform/audit/server';
import { readContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { nudge } from '@/lib/platform/nudges/nudge';
import { AppError, found } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { dayIn } from '@/lib/shared/time/day';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { strayNotice } from './jobs';
import { CURRENCY, formatMoney } from './money';
import { stripePayments } from './records';
import { NO_PAYER, type Placing, type StripePayment } from './schema';
import { ledgerToKeep } from './server';
import { addEntry } from './store';
import type { Reported } from './stripe-event';

const entryIdOf = (payment: string): string => `stripe-${payment}`;

const holds = ({ ledger = [] }: Held, payment: string): boolean =>
  ledger.some(({ id }) => id === entryIdOf(payment));

/** The entry and the payment's own record go in one commit. */
function putInLedger(
  by: Pick<Actor, 'uid'>,
  { id, ...payment }: StripePayment,
  enrolment: Held,
  cents: number,
): Promise<void> {
  const { stripe, date, amount, currency, test } = payment;
  const note = [
    test ? 'A test at Stripe, with no real money' : 'Through Stripe',
    ...(currency === CURRENCY ? [] : [`as ${formatMoney(amount, currency)}`]),
  ].join(', ');
  const writes = [
    stripePayments.merging(id, { ...payment, ...NO_PAYER, state: 'recorded' }),
  ];
  const deed = `recorded a payment of ${formatMoney(cents)} in the ledger of {member} for “${termsIn(enrolment).name}”`;
  const entry = { id: entryIdOf(id), by: by.uid, cents, date, note, stripe };
  return addEntry(enrolment, (before) =>
    holds(before, id)
      ? { writes }
      : {
          entry: { ...entry, type: 'payment' },
          writes,
          sequels: [logLine(by, deed, enrolment.student)],
        },
  );
}

/** An application that was never sent is its author's alone. */
async function sentEnrolment(id: string): Promise<Held | undefined> {
  const records = await enrolments.readMany([id]);
  const sent = records.filter(({ history }) => history.length > 0);
  return (await withTerms(sent))[0];
}

/** Records it once, in a ledger or else for an administrator. If this fails, Stripe sends it again. */
export async function receivePayment({
  session,
  reference,
  at,
  ...reported
}: Reported): Promise<void> {
  const id = createHash('sha256').update(session).digest('hex').slice(0, 32);
  if (await stripePayments.has(id)) return;
  const [enrolment, { community }] = await Promise.all([
    sentEnrolment(reference),
    readContent(),
  ]);
  const tied = enrolment && !enrolment.ledgerClosed ? enrolment : undefined;
  const payment = {
    ...reported,
    date: dayIn(at, community.timeZone),
    state: 'waiting' as const,
    student: tied?.student ?? null,
    program: tied?.program ?? '',
  };
  const { amount, currency } = payment;

  await stripePayments.locked(id, async () => {
    if (await stripePayments.has(id)) return;
    try {
      if (tied && currency === CURRENCY)
        return await putInLedger(STRIPE, { id, ...payment }, tied, amount);
    } catch (error) {
      // A ledger that is full or closed will not take it on a retry either.
      if (!(error instanceof AppError && error.code === 'conflict'))
        throw error;
    }
    await stripePayments.create(
      id,
      { ...payment, sortKey: sortKeyOf(at, id) },
      logLine(
        STRIPE,
        `reported a payment of ${formatMoney(amount, currency)} that could not be put in a ledger`,
      ),
      strayNotice.tell(id),
    );
    await nudge();
  });
}

/** Those that are in no ledger, newest first. */
export async function strayPayments(
  actor: Actor,
  { show, after }: { show: 'waiting' | 'aside'; after?: string },
): Promise<Paged<StripePayment>> {
  requireAdmin(actor);
  return stripePayments.page('in', { state: show, after });
}

export async function placePayment(
  actor: Actor,
  id: string,
  placing: Placing,
): Promise<void> {
  requireAdmin(actor);
  await stripePayments.locked(id, async () => {
    const payment = found(
      await stripePayments.read(id),
      'There is no such payment.',
    );
    const { amount, currency, state } = payment;
    const taken = new AppError(
      'conflict',
      'This payment has been put in a ledger already.',
    );
    if ('aside' in placing) {
      if (state === 'recorded') throw taken;
      if (placing.aside === (state === 'aside')) return;
      const deed = `${placing.aside ? 'set aside' : 'brought back'} a payment of ${formatMoney(amount, currency)}`;
      await stripePayments.merge(
        id,
        { state: placing.aside ? 'aside' : 'waiting' },
        logLine(actor, deed),
      );
      return nudge();
    }
    const enrolment = await ledgerToKeep(actor, placing.enrolment);
    if (state === 'recorded' && !holds(enrolment, id)) throw taken;
    const cents = currency === CURRENCY ? amount : placing.cents;
    if (!cents) {
      const message = 'Say what it came to in dollars.';
      throw new AppError('invalid', message, { cents: message });
    }
    await putInLedger(actor, payment, enrolment, cents);
  });
}

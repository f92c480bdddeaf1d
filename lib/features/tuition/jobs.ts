import 'server-only';
import * as z from 'zod';
import { enrolmentId } from '@/lib/features/studies/enrolment';
import { ledgerOf } from '@/lib/features/studies/ledger';
import { enrolments } from '@/lib/features/studies/records';
import { termsIn, withTerms } from '@/lib/features/studies/terms';
import { defineNotice } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';
import { formatMoney } from './money';
import { stripePayments } from './records';
import { describeBalance } from './wording';

export const ledgerNotice = defineNotice({
  name: 'ledger',
  label: 'A payment of my tuition is recorded',
  usual: 'email',
  offeredTo: async ({ uid }) =>
    (await enrolments.page('of', { student: uid, limit: 1 })).items.length > 0,
  schema: z.object({ program: z.string(), entry: z.string() }),
  async word({ program, entry }, { uid }) {
    const [enrolment] = await withTerms(
      await enrolments.readMany([enrolmentId(program, uid)]),
    );
    if (!enrolment) return null;
    const { lines, balance } = ledgerOf(enrolment);
    const line = lines.find(({ id }) => id === entry);
    if (!line || line.reversed) return null;
    const receipt =
      line.type === 'payment' ? ' Your receipt is in My Studies.' : '';
    return {
      title: `A ${line.type} of ${formatMoney(Math.abs(line.change))} is recorded for ${termsIn(enrolment).name}`,
      detail: `${describeBalance(balance)}.${receipt}`,
      href: routes.studies,
    };
  },
});

export const strayNotice = defineNotice({
  name: 'stray-payment',
  label: 'A payment arrives that fits no student',
  role: 'admin',
  usual: 'email',
  schema: z.string(),
  async word(id) {
    const payment = await stripePayments.read(id);
    return (
      payment && {
        title: `A payment of ${formatMoney(payment.amount, payment.currency)} could not be put in a ledger`,
        href: routes.payments,
        seen: payment.state !== 'waiting',
      }
    );
  },
});

import { SHIPPED } from '../../lib/platform/content/content';
import { checkTuition } from './tuition';

const LINK = 'https://buy.stripe.com/sample';
const NAME = 'STRIPE_WEBHOOK_SECRET';

test.each([
  [{}, {}, /^note Students are not told how to pay[^\n]*$/],
  [{ howToPay: 'By cheque.' }, {}, /^ok [^\n]*$/],
  [{ paymentLink: LINK }, {}, /note STRIPE_WEBHOOK_SECRET is not set/],
  [{ paymentLink: LINK }, { [NAME]: { secret: NAME } }, /^ok .*\nok .*$/],
  [{}, { [NAME]: { value: 'sk_sample' } }, /fix .*whsec_.*\nfix .*written out/],
  [{ paymentLink: 'https://buy.stripe.com/test_a' }, {}, /fix .*test links/],
])('%j with the settings %j', async (facts, hosted, expected) => {
  const seminary = { ...SHIPPED.seminary, ...facts };
  const findings = await checkTuition({}, hosted, { ...SHIPPED, seminary });
  expect(findings.map((each) => each.join(' ')).join('\n')).toMatch(expected);
});

import type { Content } from '../../lib/platform/content/content';
import type { Environment } from '../../lib/shared/environment';
import type { Finding } from './finding';
import { checkSetting, type Hosted } from './settings';

const SECRET = 'STRIPE_WEBHOOK_SECRET';

/** Whether students are told how to pay, and whether Stripe can report it. Stripe is not asked. */
export async function checkTuition(
  env: Environment,
  hosted: Hosted,
  edited?: Content,
): Promise<Finding[]> {
  const { seminary, programs } =
    edited ?? (await import('../../lib/platform/content/content')).SHIPPED;
  const links = programs
    .filter(({ tuition, retired }) => tuition !== null && !retired)
    .map(({ paymentLink }) => paymentLink ?? seminary.paymentLink);
  const atStripe = links
    .flatMap((link) => (link ? new URL(link) : []))
    .filter(({ hostname }) => hostname.endsWith('.stripe.com'));

  const findings: Finding[] = [
    seminary.howToPay || links.every(Boolean)
      ? ['ok', 'Every student who owes tuition is told how to pay.']
      : [
          'note',
          'Students are not told how to pay. Add instructions or a link in Administration > Facts > The seminary.',
        ],
  ];
  if (atStripe.some(({ pathname }) => pathname.startsWith('/test_')))
    findings.push([
      'fix',
      'A payment link is one of Stripe’s test links, which takes no money.',
    ]);
  if (atStripe.length > 0 || hosted[SECRET] || env[SECRET])
    findings.push(
      checkSetting(
        SECRET,
        ['note', 'Payments through Stripe must be recorded by hand.'],
        env[SECRET],
        hosted[SECRET],
      ),
    );
  if (hosted[SECRET]?.value)
    findings.push([
      'fix',
      `${SECRET} is written out in apphosting.yaml, so anyone with the code could forge a payment. Make it a secret.`,
    ]);
  return findings;
}

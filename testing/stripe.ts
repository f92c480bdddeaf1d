import { randomUUID } from 'node:crypto';
import Stripe from 'stripe';

export const WEBHOOK_SECRET = 'whsec_sample';

/** A Checkout Session that is paid in full, unless `changes` say otherwise. */
export const checkoutSession = (reference: string | null, changes = {}) => ({
  id: `cs_test_${randomUUID()}`,
  object: 'checkout.session',
  client_reference_id: reference,
  payment_status: 'paid',
  payment_intent: `pi_${randomUUID().slice(0, 8)}`,
  amount_total: 30_000,
  currency: 'usd',
  customer_details: { name: 'Sample Payer', email: 'payer@example.org' },
  ...changes,
});

/** An event as Stripe would send it, signed by Stripe's own library. */
export function signedEvent(
  object: object,
  { type = 'checkout.session.completed', ...signing } = {},
) {
  const event = {
    id: `evt_${randomUUID()}`,
    object: 'event',
    type,
    created: Date.parse('2024-03-02T03:00:00Z') / 1000,
    livemode: true,
    data: { object },
  };
  const payload = JSON.stringify(event, null, 2);
  const signature = Stripe.webhooks.generateTestHeaderString({
    payload,
    secret: WEBHOOK_SECRET,
    ...signing,
  });
  return { payload, headers: { 'stripe-signature': signature } };
}

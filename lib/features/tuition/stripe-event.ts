import 'server-only';
import Stripe from 'stripe';
import * as z from 'zod';
import { settings } from '@/lib/platform/config/server';
import { readBytes } from '@/lib/platform/http/body';
import { AppError } from '@/lib/shared/errors';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';
import { validate } from '@/lib/shared/validate';

/** A card is paid by the first. A bank transfer is still unpaid then, and the second follows. */
const PAYING = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
];

const words = z
  .string()
  .transform((text) => clip(text.toWellFormed(), LIMITS.email))
  .catch('');

const kindSchema = z.object({ type: z.string() });

const eventSchema = z.object({
  created: z.int().min(1e9).max(1e10).optional().catch(undefined),
  livemode: z.boolean().catch(true),
  data: z.object({
    object: z.object({
      id: z.string().min(1).max(255),
      payment_status: z.string(),
      amount_total: z.int().nullish(),
      currency: words,
      client_reference_id: words,
      payment_intent: words,
      customer_details: z
        .object({ name: words, email: words })
        .catch({ name: '', email: '' }),
    }),
  }),
});

/** Money that Stripe says it has taken. */
export interface Reported {
  session: string;
  stripe: string;
  amount: number;
  currency: string;
  at: number;
  test: boolean;
  reference: string;
  name: string;
  email: string;
}

async function signedEvent(request: Request): Promise<unknown> {
  const secret = settings().stripeWebhookSecret;
  if (!secret)
    throw new AppError('forbidden', 'STRIPE_WEBHOOK_SECRET is not set.');
  const body = await readBytes(request, LIMITS.requestBytes);
  const signature = request.headers.get('stripe-signature') ?? '';
  try {
    return Stripe.webhooks.constructEvent(body, signature, secret);
  } catch {
    throw new AppError(
      'invalid',
      'This is not an event that Stripe signed in the last five minutes with STRIPE_WEBHOOK_SECRET.',
    );
  }
}

/** Null for an event that reports no payment. */
export async function paymentIn(request: Request): Promise<Reported | null> {
  const event = await signedEvent(request);
  if (!PAYING.includes(validate(kindSchema, event).type)) return null;
  const { created, livemode, data } = validate(eventSchema, event);
  const { object: session } = data;
  const amount = session.amount_total ?? 0;
  if (session.payment_status !== 'paid' || amount <= 0) return null;
  return {
    session: session.id,
    stripe: session.payment_intent || session.id,
    amount,
    currency: session.currency.toLowerCase(),
    at: created ? created * 1000 : Date.now(),
    test: !livemode,
    reference: session.client_reference_id,
    name: session.customer_details.name,
    email: session.customer_details.email.toLowerCase(),
  };
}

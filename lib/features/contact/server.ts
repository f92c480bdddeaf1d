import 'server-only';
import { createHash } from 'node:crypto';
import { settings } from '@/lib/platform/config/server';
import { nudge } from '@/lib/platform/nudges/nudge';
import { clientKey } from '@/lib/platform/rate-limit/client-key';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { validate } from '@/lib/shared/validate';
import { forward, retryForwarding } from './forward';
import { contactTurns, enquiries, forwardTurns } from './records';
import { contactSchema, type Enquiry } from './schema';

async function firstState(id: string): Promise<Enquiry['forwarding']> {
  if (!settings().contactForwardUrl) return 'off';
  return (await forwardTurns.take('', id)) ? 'waiting' : 'held';
}

/** Returns once the message is stored. Whatever becomes of the forwarding, it has been received. */
export async function receiveEnquiry(
  input: unknown,
  headers: Headers,
  receivedAt = Date.now(),
): Promise<void> {
  const { name, email, message } = validate(contactSchema, input);
  const day = new Date(receivedAt).toISOString().slice(0, 10);
  // The same words on the same day are the same message, so a double click makes one.
  const id = createHash('sha256')
    .update(JSON.stringify([name, email, message, day]))
    .digest('hex')
    .slice(0, 32);

  await contactTurns.require(clientKey(headers, settings().clientIpHeader), id);

  const forwarding = await firstState(id);
  const sortKey = sortKeyOf(receivedAt, id);
  const created = await enquiries.create(id, {
    name,
    email,
    message,
    receivedAt,
    sortKey,
    forwarding,
    handled: false,
    retryKey: forwarding === 'waiting' ? sortKey : null,
  });
  if (created) await nudge();
  if (created && forwarding === 'waiting')
    await Promise.allSettled([forward(id), retryForwarding(receivedAt)]);
}

import 'server-only';
import { createHash } from 'node:crypto';
import { settings } from '@/lib/platform/config/server';
import { nudge } from '@/lib/platform/nudges/nudge';
import { clientKey } from '@/lib/platform/rate-limit/client-key';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { validate } from '@/lib/shared/validate';
import { enquiryNotice, forwarding } from './jobs';
import { contactTurns, enquiries, forwardTurns } from './records';
import { contactSchema, type Enquiry, forwardId } from './schema';

async function firstState(id: string): Promise<Enquiry['forwarding']> {
  if (!settings().contactForwardUrl) return 'off';
  return (await forwardTurns.take('', id)) ? 'waiting' : 'held';
}

/** The service takes 20 posts a minute. */
export const retryForwarding = (): Promise<void> => forwarding.hurry(3);

/** Returns once the message is stored. Whatever becomes of the forwarding, it has been received. */
export async function receiveEnquiry(
  input: unknown,
  headers: Headers,
  receivedAt = Date.now(),
): Promise<void> {
  const { name, email, message } = validate(contactSchema, input);
  const idOn = (time: number): string =>
    createHash('sha256')
      .update(
        JSON.stringify([
          name,
          email,
          message,
          new Date(time).toISOString().slice(0, 10),
        ]),
      )
      .digest('hex')
      .slice(0, 32);
  // The same words within a day are the same message, so a double click or a lost answer makes one.
  const id = idOn(receivedAt);

  const earlier = await enquiries.readMany([id, idOn(receivedAt - DAY_MS)]);
  if (earlier.some((each) => each.receivedAt > receivedAt - DAY_MS)) return;

  await contactTurns.require(clientKey(headers, settings().clientIpHeader), id);

  const state = await firstState(id);
  const created = await enquiries.create(
    id,
    {
      name,
      email,
      message,
      receivedAt,
      sortKey: sortKeyOf(receivedAt, id),
      forwarding: state,
      handled: false,
    },
    ...(state === 'waiting'
      ? [forwarding.after(id, { id: forwardId(id) })]
      : []),
    enquiryNotice.tell(id, { id: `enquiry-${id}` }),
  );
  if (!created) return;
  await nudge();
  // The service is answering, so those that failed earlier may now go too.
  if ((await enquiries.read(id).catch(() => null))?.forwarding === 'sent')
    await retryForwarding();
}

import 'server-only';
import * as z from 'zod';
import { logLine } from '@/lib/platform/audit/server';
import { settings } from '@/lib/platform/config/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireAdmin } from '@/lib/platform/identity/server';
import { documentEvents } from '@/lib/platform/jobs/records';
import { nudge } from '@/lib/platform/nudges/nudge';
import { AppError, found } from '@/lib/shared/errors';
import { type Paged, pageQuerySchema } from '@/lib/shared/paging';
import { forwarding } from './jobs';
import { enquiries } from './records';
import { type Enquiry, forwardId } from './schema';
import { retryForwarding } from './server';

export const inboxQuerySchema = pageQuerySchema.extend({
  show: z.enum(['all', 'open']).default('all'),
});
export const handledSchema = z.strictObject({ handled: z.boolean() });

export function inboxPage(
  actor: Actor,
  { show, after }: z.output<typeof inboxQuerySchema>,
): Promise<Paged<Enquiry>> {
  requireAdmin(actor);
  return show === 'open'
    ? enquiries.page('byState', { handled: false, after })
    : enquiries.page('all', { after });
}

/** The inbox asks for this as it opens, and does not wait for it. */
export function retryInbox(actor: Actor): Promise<void> {
  requireAdmin(actor);
  return retryForwarding();
}

async function enquiryFor(actor: Actor, id: string): Promise<Enquiry> {
  requireAdmin(actor);
  return found(await enquiries.read(id), 'That message is no longer here.');
}

export async function markHandled(
  actor: Actor,
  id: string,
  handled: boolean,
): Promise<void> {
  if (handled === (await enquiryFor(actor, id)).handled) return;
  await enquiries.merge(
    id,
    { handled },
    logLine(
      actor,
      `marked a contact message as ${handled ? 'handled' : 'not handled'}`,
    ),
  );
  await nudge();
}

export async function forwardAgain(actor: Actor, id: string): Promise<Enquiry> {
  await enquiryFor(actor, id);
  if (!settings().contactForwardUrl)
    throw new AppError(
      'conflict',
      'No forwarding service is set up, so messages stay in this inbox.',
    );
  await enquiries.merge(
    id,
    { forwarding: 'waiting', problem: '' },
    forwarding.after(id, { id: forwardId(id) }),
    logLine(actor, 'forwarded a contact message again'),
  );
  return enquiryFor(actor, id);
}

export async function deleteEnquiry(actor: Actor, id: string): Promise<void> {
  requireAdmin(actor);
  if (!(await enquiries.has(id))) return;
  await enquiries.delete(id, logLine(actor, 'deleted a contact message'));
  // Left alone it would find nothing to send, but be listed as failing until its next try.
  await documentEvents.delete(forwardId(id));
  await nudge();
}

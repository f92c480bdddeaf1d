import 'server-only';
import * as z from 'zod';
import { settings } from '@/lib/platform/config/server';
import { defineJob, type Job } from '@/lib/platform/jobs/job';
import { defineNotice } from '@/lib/platform/notices/kind';
import { AppError } from '@/lib/shared/errors';
import { routes } from '@/lib/shared/routes';
import { summary } from '@/lib/shared/text/excerpt';
import { postEnquiry } from './forward';
import { enquiries } from './records';
import { forwardId } from './schema';

const ADOPTED_AT_ONCE = 100;

export const forwarding: Job<string> = defineJob({
  name: 'forward',
  schema: z.string(),
  outward: true,
  async title(id) {
    const enquiry = await enquiries.read(id);
    return `Forwarding ${enquiry ? `the message from ${enquiry.name}` : 'a contact message'} by email`;
  },
  async run(id) {
    const enquiry = await enquiries.read(id);
    if (!enquiry || enquiry.forwarding === 'sent') return;
    const url = settings().contactForwardUrl;
    const problem = url
      ? await postEnquiry(url, enquiry)
      : 'No forwarding service is set up.';
    await enquiries.merge(id, {
      forwarding: problem ? 'failed' : 'sent',
      problem,
    });
    // It may have been deleted while the service was answering.
    if (!(await enquiries.read(id))) return enquiries.delete(id);
    if (problem) throw new AppError('unavailable', problem);
  },
  async adopt() {
    for (let more = true; more;) {
      const { items, next } = await enquiries.page('marked', {
        limit: ADOPTED_AT_ONCE,
      });
      for (const { id } of items)
        await enquiries.merge(
          id,
          { retryKey: null },
          forwarding.after(id, { id: forwardId(id), later: true }),
        );
      more = next !== null && items.length > 0;
    }
  },
});

export const enquiryNotice = defineNotice({
  name: 'enquiry',
  label: 'Someone writes through the contact form',
  role: 'admin',
  usual: 'email',
  urgent: true,
  schema: z.string(),
  async word(id) {
    const enquiry = await enquiries.read(id);
    if (!enquiry) return null;
    const { name, email, message, handled } = enquiry;
    return {
      title: `${name} wrote to the church`,
      detail: summary(message),
      href: routes.inbox,
      parts: [
        { text: message },
        { text: `Reply to this email to answer ${name} at ${email}.` },
      ],
      replyTo: { name, address: email },
      seen: handled,
    };
  },
});

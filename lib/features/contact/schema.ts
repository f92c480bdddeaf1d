import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { emailSchema, lineSchema, textSchema } from '@/lib/shared/validate';

export const contactSchema = z.object({
  name: lineSchema('Name', LIMITS.displayName),
  /** As Auth spells addresses, so that deleting an account finds its messages. */
  email: emailSchema.toLowerCase(),
  message: textSchema('Message', LIMITS.contactMessage).min(
    1,
    'Message is required.',
  ),
  /** People never see this field. Programs that fill in every field do. */
  trap: z
    .literal(
      '',
      'A hidden field was filled in, as spam programs do. Reload the page and try again.',
    )
    .optional(),
});

/** `enquiries/{id}`. */
export const enquirySchema = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  message: z.string(),
  receivedAt: z.number().min(0).max(1e14),
  /** `off`: no service was set. `held`: past the site's hourly limit. */
  forwarding: z
    .enum(['off', 'held', 'waiting', 'failed', 'sent'])
    .catch('failed'),
  /** Why the last try failed. */
  problem: z.string().catch(''),
  handled: z.boolean().catch(false),
});

export type Enquiry = z.output<typeof enquirySchema>;

/** A message has at most one event that forwards it. */
export const forwardId = (enquiry: string): string => `forward-${enquiry}`;

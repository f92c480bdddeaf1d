import * as z from 'zod';
import { idSchema } from '@/lib/shared/validate';

const channelSchema = z.enum(['push', 'email', 'weekly', 'none']);

/** How a member hears of a kind of notice, beside the list on the site. */
export type Channel = z.output<typeof channelSchema>;

const time = z.number().min(0).max(1e14);

/** It holds ids alone. Its words are found afresh whenever it is shown or sent. */
export const noticeSchema = z.object({
  id: idSchema,
  to: idSchema,
  /** The member whose act it tells of. */
  about: idSchema.nullable().catch(null),
  kind: z.string(),
  /** JSON. */
  data: z.string(),
  /** A hash of its kind and subject, which is the same for all who got it. */
  topic: z.string().catch(''),
  /** A hash of the event that last made it, so that a repeat of that changes nothing. */
  cause: z.string().catch(''),
  at: time,
  unread: z.boolean().catch(false),
  /** When to send it. Null once it has been sent, or need not be. */
  dueKey: z.string().nullable().catch(null),
  /** When it began to wait for that. */
  since: time.catch(0),
  /** The email that it has been put in, which a repeat must be. */
  letter: z.string().nullable().catch(null),
  mailedAt: time.catch(0),
  tries: z.int().min(0).catch(0),
  stuck: z.boolean().catch(false),
});
export type Notice = z.output<typeof noticeSchema>;

/** As its reader sees it. */
export interface ShownNotice extends Pick<
  Notice,
  'id' | 'kind' | 'at' | 'unread'
> {
  title: string;
  detail: string;
  href: string;
}

export const readingSchema = z.union([
  z.strictObject({ id: idSchema }),
  z.strictObject({ upTo: time }),
  z.strictObject({ kind: idSchema, subject: z.string().max(300).optional() }),
]);

/** `noticeChoices/{uid}`. It holds only what they have chosen. */
export const choicesSchema = z.object({
  /** They joined when there were notices already. */
  newcomer: z.boolean().catch(false),
  weekly: z.boolean().optional().catch(false),
  // A choice that cannot be read must not give anyone away.
  discreet: z.boolean().default(false).catch(true),
  channels: z.record(z.string(), channelSchema.catch('none')).catch({}),
});

export type Choices = Required<z.output<typeof choicesSchema>>;

/** Only what is named changes, so that two tabs do not undo each other. */
export const choiceChangeSchema = z
  .strictObject({
    weekly: z.boolean(),
    discreet: z.boolean(),
    channels: z.record(idSchema, channelSchema),
  })
  .partial();
export type ChoiceChange = z.output<typeof choiceChangeSchema>;

export interface ShownChoices extends Pick<Choices, 'weekly' | 'discreet'> {
  kinds: { name: string; label: string; channel: Channel }[];
  /** Where emails go. Empty if none can. */
  email: string;
  /** Null if the site has none. */
  pushKey: string | null;
  /** The endpoints of their devices. */
  devices: string[];
}

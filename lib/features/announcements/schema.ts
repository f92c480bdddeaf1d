import * as z from 'zod';
import type { Progress } from '@/lib/platform/mailings/schema';
import { isTooIntricate } from '@/lib/platform/prose/bounds';
import { LIMITS } from '@/lib/shared/limits';
import { visible } from '@/lib/shared/text/fold';
import { lineSchema, proseSchema } from '@/lib/shared/validate';

/** Gmail cuts a longer email short, and with it the link to unsubscribe. */
export const MOST_CONTENT = 30_000;

const audienceSchema = z.enum(
  ['members', 'everyone'],
  'Choose whom it is for: members or everyone.',
);
export type Audience = z.output<typeof audienceSchema>;

/** How many would be emailed just now. */
export type Reach = Record<Audience | 'followers', number> & {
  canSendMail: boolean;
  /** Without one, only an open screen carries a long list on. */
  hasScheduler: boolean;
};

const bannerUntilSchema = z.iso
  .datetime({
    offset: true,
    error:
      'Give the banner’s end with its zone, as in 2030-04-21T23:59:00-05:00.',
  })
  .transform((moment) => Date.parse(moment))
  .nullable();

export const wordsSchema = z.strictObject({
  title: lineSchema('Title', LIMITS.title),
  content: proseSchema('Content', MOST_CONTENT)
    .refine((content) => visible(content).trim(), 'Content is required.')
    .refine(
      (content) => !isTooIntricate(content),
      'This has too many lines, lists or marks to format. Please shorten it.',
    ),
  markdown: z.boolean().default(true),
});
export type Words = z.output<typeof wordsSchema>;

export const sendingSchema = wordsSchema.extend({
  to: audienceSchema,
  bannerUntil: bannerUntilSchema.default(null),
});
export type Sending = z.output<typeof sendingSchema>;

export const changeSchema = z.strictObject({
  stopped: z.literal(true).optional(),
  bannerUntil: bannerUntilSchema.optional(),
});
export type Change = z.output<typeof changeSchema>;

export const announcementSchema = z.object({
  id: z.string(),
  title: z.string().catch(''),
  content: z.string().catch(''),
  markdown: z.boolean().catch(false),
  excerpt: z.string().catch(''),
  /** An emailed post lends its words, which go when it does. */
  post: z.string().nullable().catch(null),
  to: audienceSchema,
  by: z.string().catch(''),
  at: z.number().min(0).max(1e14),
  sortKey: z.string(),
  /** Its id stays, so that a late repeat does not send it again. */
  removed: z.boolean().catch(false),
});
export type Announcement = z.output<typeof announcementSchema>;

/** An announcement as it is read. */
export interface Shown
  extends Words, Pick<Announcement, 'id' | 'to' | 'at' | 'excerpt'> {
  href: string;
}

/** The same for those who announce. */
export interface Managed extends Omit<Shown, 'content' | 'markdown'> {
  isPost: boolean;
  bannerUntil: number | null;
  /** Null after a restore into another project. */
  progress: Progress | null;
}

export const bannerSchema = z.object({
  announcement: z.string(),
  title: z.string(),
  until: z.number().min(0).max(1e14),
});
export type Banner = z.output<typeof bannerSchema>;

import * as z from 'zod';
import { NOT_AN_EMAIL } from '@/lib/shared/text/email-address';
import { emailSchema } from '@/lib/shared/validate';

export const MOST_FOLLOWERS = 20_000;
/** How long a request to follow waits to be confirmed. An address gets one email in that time. */
export const CONFIRM_DAYS = 3;

/** A typed address, or one in a cell, that could not be read as several. */
export const addressSchema = emailSchema
  .toLowerCase()
  .refine(
    (email) => !/[,;:<>()[\]\\|\ufffd\p{Cf}]/u.test(email),
    'Write one email address, with nothing around it.',
  );

export const followSchema = z.object({ email: addressSchema });

/** Under the hash of the address. */
export const followerSchema = z.object({
  id: z.string(),
  email: z.string(),
  since: z.number().min(0).max(1e14).catch(0),
  /** Otherwise they confirmed it themselves. */
  imported: z.boolean().catch(false),
});
export type Follower = z.output<typeof followerSchema>;

export const importQuerySchema = z.object({
  name: z.string().max(1000).default(''),
  consent: z.literal(
    'yes',
    'Confirm that these people have agreed to get the church’s emails.',
  ),
});

export interface ImportReport {
  added: number;
  already: number;
  /** They left this site's list, or were taken off it. */
  left: number;
  /** The file says that they do not want the emails. */
  declined: number;
  /** Of those, how many an earlier import had added. */
  removed: number;
  repeated: number;
  unreadable: number;
  /** The first few that were unreadable. */
  examples: { line: number; text: string }[];
}

/** By error code, since a page without JavaScript is told only that. */
export const FOLLOW_PROBLEMS = {
  invalid: NOT_AN_EMAIL,
  conflict: 'The church does not send news by email yet.',
  'too-many': 'Too many have asked just now. Please try again in an hour.',
  'not-found':
    'This link is not complete. Open it again from the email, or copy all of it.',
} as const;

export const problemOf = (code: unknown): string | undefined =>
  code === undefined
    ? undefined
    : (new Map(Object.entries(FOLLOW_PROBLEMS)).get(String(code)) ??
      'That did not go through. Please try again in a moment.');

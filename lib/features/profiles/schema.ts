import * as z from 'zod';
import { LIMITS } from '@/lib/shared/limits';
import { clip } from '@/lib/shared/text/fold';
import { webAddress } from '@/lib/shared/text/web-address';
import { checkEmail, lineSchema, textSchema } from '@/lib/shared/validate';
import { splitLinks } from './links';

export const EMAIL_AUDIENCES = ['private', 'members', 'everyone'] as const;

const notAnAddress = (typed: string): string =>
  `“${clip(typed, 60)}” is not a web address. Write one such as example.org.`;

const linksSchema = textSchema(
  'Additional Links',
  LIMITS.links * (LIMITS.link + 2),
)
  .transform(splitLinks)
  .superRefine((links, context) => {
    if (links.length > LIMITS.links) {
      context.addIssue(
        `You can have at most ${LIMITS.links} additional links.`,
      );
    }
    for (const link of links) {
      if (link.length > LIMITS.link)
        context.addIssue(`A link can be at most ${LIMITS.link} characters.`);
      else if (!webAddress(link)) context.addIssue(notAnAddress(link));
    }
  })
  .transform((links) => links.join(', '));

export const newcomerSchema = z.strictObject({
  name: lineSchema('Your name', LIMITS.displayName).optional(),
});

/** A change to one's own profile. Fields that are left out stay as they are. */
export const profileChangeSchema = z
  .strictObject({
    displayName: lineSchema('Display Name', LIMITS.displayName),
    bio: textSchema('Bio', LIMITS.bio),
    email: textSchema('Email', LIMITS.email).superRefine(checkEmail),
    website: textSchema('Website', LIMITS.link).superRefine(
      (website, context) => {
        if (website && !webAddress(website))
          context.addIssue(notAnAddress(website));
      },
    ),
    links: linksSchema,
    photo: z.string().nullable(),
    emailAudience: z.enum(EMAIL_AUDIENCES),
    hidden: z.boolean(),
    appearOffline: z.boolean(),
  })
  .partial();

export const handleQuerySchema = z.object({ handle: z.string() });

export type ProfileChange = z.output<typeof profileChangeSchema>;

/** One's own profile, as the edit form holds it. */
export type OwnProfile = Required<ProfileChange>;

/** A profile as someone else may see it. */
export interface ProfileView {
  uid: string;
  displayName: string;
  photo: string | null;
  /** Null when there is no public profile to link to. */
  handle: string | null;
  bio: string;
  email: string | null;
  website: string | null;
  links: string[];
}

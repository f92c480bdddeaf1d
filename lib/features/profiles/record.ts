import * as z from 'zod';
import { showablePicture } from '@/lib/features/pictures/picture';
import { webAddress } from '@/lib/shared/text/web-address';
import { splitLinks } from './links';
import { EMAIL_AUDIENCES, type ProfileView } from './schema';

export const NO_NAME = 'Anonymous';
export const PLACEHOLDER_PHOTO = '/placeholder-photo.svg';
export const SAMPLE_BIO = 'This is a sample bio.';
export const SAMPLE_WEBSITE = 'https://example.com';

const text = z.string().catch('');

/** `profiles/{uid}`. A field that is missing or of the wrong type reads as its default. */
export const profileRecordSchema = z.object({
  id: z.string(),
  displayName: z.string().trim().min(1).catch(NO_NAME),
  email: text,
  photoURL: text,
  bio: text,
  website: text,
  links: text,
  handle: text,
  sortKey: text,
  emailAudience: z.enum(EMAIL_AUDIENCES).catch('members'),
  hidden: z.boolean().catch(false),
});

export type ProfileRecord = z.output<typeof profileRecordSchema>;

/** First login stores a sample bio and website. They say nothing true, so nobody is shown them. */
export function withoutSamples<T extends { bio?: unknown; website?: unknown }>(
  profile: T,
): T {
  return {
    ...profile,
    ...(profile.bio === SAMPLE_BIO && { bio: '' }),
    ...(profile.website === SAMPLE_WEBSITE && { website: '' }),
  };
}

/** The only way that a profile leaves the server for someone else's eyes. */
export function viewOf(
  record: ProfileRecord,
  viewer: 'public' | 'member' | 'self',
): ProfileView {
  const seesEmail =
    viewer === 'self' ||
    record.emailAudience === 'everyone' ||
    (record.emailAudience === 'members' && viewer === 'member');
  const { bio, website } = withoutSamples(record);

  return {
    uid: record.id,
    displayName: record.displayName,
    photo: showablePicture(record.photoURL),
    handle: (!record.hidden && record.handle) || null,
    bio,
    email: (seesEmail && record.email) || null,
    website: webAddress(website),
    links: [
      ...new Set(
        splitLinks(record.links).flatMap((link) => webAddress(link) ?? []),
      ),
    ],
  };
}

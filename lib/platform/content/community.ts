import { z } from 'zod';
import { COLOUR_NAMES, FIRST_COLOUR } from '@/lib/shared/colours';
import { isZone } from '@/lib/shared/time/zone';
import { describedPicture, distinctList, picture, sample, text } from './check';

const socialLink = z.strictObject({
  kind: z.enum(['group', 'video']),
  label: text,
  url: z.url({
    protocol: /^https$/,
    error: 'Use a full address that begins with https://',
  }),
  sample,
});

export const communitySchema = z
  .strictObject({
    name: text,
    tagline: text,
    description: text,
    chatTitle: text,
    contact: z.strictObject({
      email: z.email('Write an email address, such as office@example.org'),
      sample,
    }),
    timeZone: z
      .strictObject({
        name: text.refine(isZone, 'Name a time zone, such as America/Chicago'),
        sample,
      })
      .optional(),
    socialLinks: distinctList(socialLink, 'url', 0),
    logo: picture.optional(),
    photograph: describedPicture.optional(),
    colour: z
      .enum(COLOUR_NAMES, 'Choose one of the colours')
      .default(FIRST_COLOUR),
  })
  .transform(({ contact, timeZone, ...rest }) => ({
    ...rest,
    // The middle of the United States, whose law the seminary's pages assume.
    timeZone: timeZone?.name ?? 'America/Chicago',
    email: contact.email,
    emailIsSample: contact.sample,
  }));

export type SocialLink = z.output<typeof socialLink>;

export type Community = z.output<typeof communitySchema>;

import { z } from 'zod';
import { community as data } from '@/content/community';
import { checkContent, distinctList, sample, text } from './check';

const socialLink = z.strictObject({
  kind: z.enum(['group', 'video']),
  label: text,
  url: z.url({
    protocol: /^https$/,
    error: 'Use a full address that begins with https://',
  }),
  sample,
});

const schema = z
  .strictObject({
    name: text,
    tagline: text,
    description: text,
    chatTitle: text,
    contact: z.strictObject({ email: z.email(), sample }),
    socialLinks: distinctList(socialLink, 'url'),
  })
  .transform(({ contact, ...rest }) => ({
    ...rest,
    email: contact.email,
    emailIsSample: contact.sample,
  }));

export type SocialLink = z.output<typeof socialLink>;

export const community = checkContent('content/community.ts', schema, data);

import { z } from 'zod';
import { distinctList, text } from './check';
import { secureLink } from './secure-link';

export const givingSchema = z.strictObject({
  links: distinctList(
    z.strictObject({ label: text, url: secureLink }),
    'url',
    0,
  ).default([]),
  /** Whom to make it out to, and where to send it. */
  cheque: text.optional(),
});

import { z } from 'zod';
import { webAddress } from '@/lib/shared/text/web-address';

/** An address on another site. One pasted without its beginning, such as paypal.me/name, gains https://. */
export const secureLink = z
  .string()
  .transform((typed) => webAddress(typed) ?? '')
  .refine(
    (address) => address.startsWith('https://'),
    'Paste the whole link, which begins with https://',
  );

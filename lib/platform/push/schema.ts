import * as z from 'zod';
import { idSchema } from '@/lib/shared/validate';

/** Those of Chrome, Firefox, Safari and Edge. */
const SERVICES =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|([a-z\d-]+\.)+(push\.apple\.com|notify\.windows\.com))$/;

/** The server posts to this address, which a user supplied. */
const endpointSchema = z
  .string()
  .max(2000)
  .refine((address) => {
    if (!URL.canParse(address)) return false;
    const { href, host } = new URL(address);
    return href.startsWith(`https://${host}/`) && SERVICES.test(host);
  }, 'This browser’s push service is not one that the site knows.');

/** A browser's `PushSubscription`, as JSON. */
export const subscriptionSchema = z.object({
  endpoint: endpointSchema,
  keys: z.object({
    p256dh: z.string().regex(/^[\w-]{87}=?$/),
    auth: z.string().regex(/^[\w-]{22}(==)?$/),
  }),
});
export type Subscription = z.output<typeof subscriptionSchema>;

export const deviceSchema = subscriptionSchema.extend({
  id: idSchema,
  uid: idSchema,
});
export type Device = z.output<typeof deviceSchema>;

/** What `public/push.js` shows. */
export interface Push {
  title: string;
  body: string;
  href: string;
  /** One with the tag of another takes its place. */
  tag: string;
}

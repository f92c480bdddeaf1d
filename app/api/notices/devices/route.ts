import * as z from 'zod';
import { accountRoute, memberRoute } from '@/lib/platform/http/route';
import { addDevice, removeDevice } from '@/lib/platform/push/devices';
import { subscriptionSchema } from '@/lib/platform/push/schema';

const removalSchema = z.object({ endpoint: z.string() });

export const PUT = memberRoute(async ({ actor, body }) =>
  addDevice(actor, await body(subscriptionSchema)),
);

export const DELETE = accountRoute(async ({ identity, body }) =>
  removeDevice(identity.uid, (await body(removalSchema)).endpoint),
);

import { givingSchema } from '@/lib/features/wordpress/schema';
import { importingAs } from '@/lib/features/wordpress/server/destination';
import { adminRoute } from '@/lib/platform/http/route';

export const PATCH = adminRoute(async ({ actor, id, body }) =>
  importingAs(actor).give(id(), await body(givingSchema)),
);

import { beginningSchema } from '@/lib/features/wordpress/schema';
import { importingAs } from '@/lib/features/wordpress/server/destination';
import { adminRoute } from '@/lib/platform/http/route';

export const POST = adminRoute(async ({ actor, body }) =>
  importingAs(actor).begin(await body(beginningSchema)),
);

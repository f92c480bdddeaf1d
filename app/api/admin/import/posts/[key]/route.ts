import { arrivalSchema } from '@/lib/features/wordpress/schema';
import { importingAs } from '@/lib/features/wordpress/server/destination';
import { adminRoute } from '@/lib/platform/http/route';

export const PUT = adminRoute(async ({ actor, id, body }) => ({
  outcome: await importingAs(actor).addPost(
    id('key'),
    await body(arrivalSchema),
  ),
}));

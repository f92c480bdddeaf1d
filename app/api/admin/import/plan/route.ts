import { planQuerySchema } from '@/lib/features/wordpress/schema';
import { importingAs } from '@/lib/features/wordpress/server/destination';
import { adminRoute } from '@/lib/platform/http/route';

export const POST = adminRoute(async ({ actor, body }) => {
  const { posts } = await body(planQuerySchema);
  return { standings: await importingAs(actor).standings(posts) };
});

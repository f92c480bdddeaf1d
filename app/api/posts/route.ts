import { feedQuerySchema } from '@/lib/features/blog/schema';
import { ownPosts } from '@/lib/features/blog/server';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, query }) =>
  ownPosts(actor, query(feedQuerySchema).before),
);

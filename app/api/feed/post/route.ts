import { publishedPost } from '@/lib/features/blog/published';
import { slugQuerySchema } from '@/lib/features/blog/schema';
import { publicRoute, sharedJson } from '@/lib/platform/http/route';
import { found } from '@/lib/shared/errors';

export const GET = publicRoute(async ({ query }) =>
  sharedJson(
    found(
      await publishedPost(query(slugQuerySchema).slug),
      'This post is no longer here.',
    ),
  ),
);

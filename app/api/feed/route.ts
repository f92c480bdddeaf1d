import { feedPage } from '@/lib/features/blog/published';
import { feedQuerySchema } from '@/lib/features/blog/schema';
import { publicRoute, sharedJson } from '@/lib/platform/http/route';

export const GET = publicRoute(async ({ query }) =>
  sharedJson(await feedPage(query(feedQuerySchema).before)),
);

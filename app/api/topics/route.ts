import { topicQuerySchema } from '@/lib/features/blog/schema';
import { topicsInUse } from '@/lib/features/blog/topics-in-use';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ query }) => ({
  items: await topicsInUse(query(topicQuerySchema).q),
  next: null,
}));

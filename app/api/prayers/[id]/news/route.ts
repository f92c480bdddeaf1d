import { addNews } from '@/lib/features/prayer/asking';
import { newsSchema } from '@/lib/features/prayer/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const POST = memberRoute(async ({ actor, id, body }) =>
  addNews(actor, id(), await body(newsSchema)),
);

import { memberRoute } from '@/lib/platform/http/route';
import { readingSchema } from '@/lib/platform/notices/schema';
import { readNotices } from '@/lib/site/notices/list';

export const POST = memberRoute(async ({ actor, body }) =>
  readNotices(actor, await body(readingSchema)),
);

import { rss } from '@/lib/features/blog/rss';
import { publicRoute, sharedFile } from '@/lib/platform/http/route';

export const dynamic = 'force-dynamic';

export const GET = publicRoute(async () =>
  sharedFile(await rss(), 'application/rss+xml; charset=utf-8'),
);

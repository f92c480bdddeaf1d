import { FEED_TYPE } from '@/lib/features/blog/feed-xml';
import { publishOverdue } from '@/lib/features/blog/schedule';
import { rss } from '@/lib/features/blog/rss';
import { publicRoute, sharedFile } from '@/lib/platform/http/route';

export const dynamic = 'force-dynamic';

export const GET = publicRoute(async () => {
  await publishOverdue();
  return sharedFile(await rss(), FEED_TYPE);
});

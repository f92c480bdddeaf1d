import { FEED_TYPE } from '@/lib/features/blog/feed-xml';
import { publishOverdue } from '@/lib/features/blog/schedule';
import { podcast } from '@/lib/features/blog/podcast';
import { publicRoute, sharedFile } from '@/lib/platform/http/route';

export const dynamic = 'force-dynamic';

export const GET = publicRoute(async () => {
  await publishOverdue();
  return sharedFile(await podcast(), FEED_TYPE);
});

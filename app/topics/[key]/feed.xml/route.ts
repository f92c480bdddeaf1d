import { FEED_TYPE } from '@/lib/features/blog/feed-xml';
import { topicRss } from '@/lib/features/blog/rss';
import { publicRoute, sharedFile } from '@/lib/platform/http/route';
import { found } from '@/lib/shared/errors';
import { decodeSegment } from '@/lib/shared/routes';

export const GET = publicRoute(async ({ request }) => {
  const [, , key = ''] = new URL(request.url).pathname.split('/');
  const feed = await topicRss(decodeSegment(key));
  return sharedFile(found(feed, 'There is no such topic.'), FEED_TYPE);
});

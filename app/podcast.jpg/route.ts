import { publicRoute, sharedFile } from '@/lib/platform/http/route';
import { drawPodcastArtwork } from '@/lib/site/seo/share-image';

export const dynamic = 'force-dynamic';

export const GET = publicRoute(async () =>
  sharedFile(new Uint8Array(await drawPodcastArtwork()), 'image/jpeg'),
);

import { publicRoute, sharedFile } from '@/lib/platform/http/route';
import { found } from '@/lib/shared/errors';
import { drawShareImage } from '@/lib/site/seo/share-image';
import { shareTitle } from '@/lib/site/seo/share-title';

export const GET = publicRoute(async ({ request }) => {
  const path = new URL(request.url).pathname.replace(/^\/share\/?/, '/');
  const title = found(await shareTitle(path), 'There is no such page.');
  return sharedFile(new Uint8Array(await drawShareImage(title)), 'image/png');
});

import { servePicture } from '@/lib/features/pictures/server';
import { publicRoute } from '@/lib/platform/http/route';

export const GET = publicRoute(({ request }) => {
  const { pathname, searchParams } = new URL(request.url);
  return servePicture(pathname, Number(searchParams.get('w')));
});

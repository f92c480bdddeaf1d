import { DOCUMENTS, serveDocument } from '@/lib/features/facts/documents';
import { servePicture } from '@/lib/features/pictures/server';
import { serveRecording } from '@/lib/features/recordings/serving';
import { publicRoute } from '@/lib/platform/http/route';

// Next sends HEAD here too.
export const GET = publicRoute(({ request }) => {
  const { pathname, searchParams } = new URL(request.url);
  if (pathname.startsWith(DOCUMENTS)) return serveDocument(request);
  return pathname.startsWith('/media/recordings/')
    ? serveRecording(request)
    : servePicture(pathname, Number(searchParams.get('w')));
});

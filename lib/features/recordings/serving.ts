import 'server-only';
import { readFileFacts } from '@/lib/firebase/files';
import { serveFile } from '@/lib/platform/http/serve-file';
import { found } from '@/lib/shared/errors';
import { CACHING } from '@/lib/platform/http/file-caching';
import { RECORDING_URL } from './recording';

export async function serveRecording(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  const path = pathname.replace('/media/', '');
  const facts = found(
    RECORDING_URL.test(pathname) ? await readFileFacts(path) : null,
    'There is no such recording.',
  );
  return serveFile(request, path, {
    ...facts,
    cacheControl:
      facts.cacheControl === CACHING.public ? CACHING.public : CACHING.private,
    contentType: path.endsWith('.mp3') ? 'audio/mpeg' : 'audio/x-m4a',
  });
}

import { readLessonFile } from '@/lib/features/lessons/files';
import { memberRoute, privateFile } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor, id }) => {
  const { bytes, contentType } = await readLessonFile(
    actor,
    id('program'),
    id(),
    id('file'),
  );
  return privateFile(new Uint8Array(bytes), contentType);
});

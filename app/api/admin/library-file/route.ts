import { openFile } from '@/lib/features/library/file';
import { uploadQuerySchema } from '@/lib/features/pictures/schema';
import { readBytes } from '@/lib/platform/http/body';
import { uploadRoute } from '@/lib/platform/http/route';
import { requireAdmin } from '@/lib/platform/identity/server';
import { LIMITS } from '@/lib/shared/limits';

export const POST = uploadRoute(async ({ actor, query, request }) => {
  requireAdmin(actor);
  return openFile(
    query(uploadQuerySchema).name,
    await readBytes(request, LIMITS.fileBytes),
  );
});

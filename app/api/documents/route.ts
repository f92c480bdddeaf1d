import { openDocument } from '@/lib/features/documents/server';
import { uploadQuerySchema } from '@/lib/features/pictures/schema';
import { readBytes } from '@/lib/platform/http/body';
import { uploadRoute } from '@/lib/platform/http/route';
import { LIMITS } from '@/lib/shared/limits';

export const POST = uploadRoute(async ({ actor, query, request }) =>
  openDocument(
    actor,
    query(uploadQuerySchema).name,
    await readBytes(request, LIMITS.fileBytes),
    request.signal,
  ),
);

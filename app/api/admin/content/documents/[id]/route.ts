import { storeDocument } from '@/lib/features/facts/documents';
import { uploadQuerySchema } from '@/lib/features/pictures/schema';
import { readBytes } from '@/lib/platform/http/body';
import { uploadRoute } from '@/lib/platform/http/route';
import { LIMITS } from '@/lib/shared/limits';

export const PUT = uploadRoute(({ actor, id, query, request }) =>
  storeDocument(actor, { id: id(), ...query(uploadQuerySchema) }, () =>
    readBytes(request, LIMITS.fileBytes),
  ),
);

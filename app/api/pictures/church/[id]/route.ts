import { storeChurchPicture } from '@/lib/features/pictures/church';
import { uploadQuerySchema } from '@/lib/features/pictures/schema';
import { readBytes } from '@/lib/platform/http/body';
import { uploadRoute } from '@/lib/platform/http/route';
import { LIMITS } from '@/lib/shared/limits';

export const PUT = uploadRoute(({ actor, id, query, request }) =>
  storeChurchPicture(actor, { id: id(), ...query(uploadQuerySchema) }, () =>
    readBytes(request, LIMITS.fileBytes),
  ),
);

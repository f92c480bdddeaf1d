import { uploadQuerySchema } from '@/lib/features/pictures/schema';
import { storeMarkedFile } from '@/lib/features/studies/marked-file';
import { readBytes } from '@/lib/platform/http/body';
import { uploadRoute } from '@/lib/platform/http/route';
import { LIMITS } from '@/lib/shared/limits';

export const PUT = uploadRoute(({ actor, id, query, request }) =>
  storeMarkedFile(actor, id(), {
    id: id('upload'),
    ...query(uploadQuerySchema),
    read: () => readBytes(request, LIMITS.fileBytes),
  }),
);

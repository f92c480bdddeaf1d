import { uploadQuerySchema } from '@/lib/features/pictures/schema';
import { handIn } from '@/lib/features/studies/work';
import { readBytes } from '@/lib/platform/http/body';
import { uploadRoute } from '@/lib/platform/http/route';
import { LIMITS } from '@/lib/shared/limits';

export const PUT = uploadRoute(({ actor, id, query, request }) =>
  handIn(actor, id('program'), {
    id: id(),
    ...query(uploadQuerySchema),
    read: () => readBytes(request, LIMITS.fileBytes),
  }),
);

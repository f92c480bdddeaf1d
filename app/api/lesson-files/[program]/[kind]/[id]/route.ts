import { storeLessonFile } from '@/lib/features/lessons/files';
import { fileKindSchema } from '@/lib/features/lessons/schema';
import { uploadQuerySchema } from '@/lib/features/pictures/schema';
import { readBytes } from '@/lib/platform/http/body';
import { uploadRoute } from '@/lib/platform/http/route';
import { LIMITS } from '@/lib/shared/limits';
import { validate } from '@/lib/shared/validate';

export const PUT = uploadRoute(({ actor, id, query, request }) =>
  storeLessonFile(actor, id('program'), validate(fileKindSchema, id('kind')), {
    id: id(),
    ...query(uploadQuerySchema),
    read: () => readBytes(request, LIMITS.fileBytes),
  }),
);

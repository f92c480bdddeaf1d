import {
  pictureKindSchema,
  uploadQuerySchema,
} from '@/lib/features/pictures/schema';
import { keepPicture, storePicture } from '@/lib/features/pictures/server';
import { readBytes } from '@/lib/platform/http/body';
import { memberRoute, uploadRoute } from '@/lib/platform/http/route';
import { LIMITS } from '@/lib/shared/limits';
import { validate } from '@/lib/shared/validate';
import { discardUnlessShown } from '@/lib/site/pictures/discard';

export const PUT = uploadRoute(async ({ actor, id, query, request }) =>
  storePicture(
    actor,
    {
      kind: validate(pictureKindSchema, id('kind')),
      id: id(),
      ...query(uploadQuerySchema),
    },
    await readBytes(request, LIMITS.fileBytes),
  ),
);

export const DELETE = memberRoute(({ actor, id }) =>
  discardUnlessShown(actor, validate(pictureKindSchema, id('kind')), id()),
);

export const PATCH = memberRoute(({ actor, id }) =>
  keepPicture({
    uid: actor.uid,
    kind: validate(pictureKindSchema, id('kind')),
    id: id(),
  }),
);

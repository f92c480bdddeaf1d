import { joiningOf, publicEvent } from '@/lib/features/events/published';
import { publicRoute, sharedJson } from '@/lib/platform/http/route';
import { found } from '@/lib/shared/errors';

export const GET = publicRoute(async ({ id }) =>
  sharedJson(
    joiningOf(found(await publicEvent(id()), 'There is no such event.')),
  ),
);

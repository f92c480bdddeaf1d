import { standingChangeSchema } from '@/lib/features/members/schema';
import { changeStanding } from '@/lib/features/members/server';
import { adminRoute } from '@/lib/platform/http/route';
import { finishDeletion } from '@/lib/site/account/deletion';

export const PATCH = adminRoute(async ({ actor, id, body }) =>
  changeStanding(actor, id(), await body(standingChangeSchema)),
);

export const DELETE = adminRoute(({ actor, id }) =>
  finishDeletion(actor, id()),
);

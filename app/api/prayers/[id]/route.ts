import { ask, changePrayer, deletePrayer } from '@/lib/features/prayer/asking';
import { askingSchema, changeSchema } from '@/lib/features/prayer/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(async ({ actor, id, body }) =>
  ask(actor, id(), await body(askingSchema)),
);

export const PATCH = memberRoute(async ({ actor, id, body }) =>
  changePrayer(actor, id(), await body(changeSchema)),
);

export const DELETE = memberRoute(({ actor, id }) => deletePrayer(actor, id()));

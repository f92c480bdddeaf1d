import { setBlocked } from '@/lib/features/conversations/boundaries';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(({ actor, id }) =>
  setBlocked(actor, id(), true),
);

export const DELETE = memberRoute(({ actor, id }) =>
  setBlocked(actor, id(), false),
);

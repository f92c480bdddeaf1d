import {
  anyDateQuerySchema,
  dateQuerySchema,
  replySchema,
} from '@/lib/features/gatherings/schema';
import {
  gatheringFor,
  giveAnswer,
  takeBack,
} from '@/lib/features/gatherings/server';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id, query }) =>
  gatheringFor(actor, id(), query(anyDateQuerySchema).date),
);

export const PUT = memberRoute(async ({ actor, id, body }) =>
  giveAnswer(actor, id(), await body(replySchema)),
);

export const DELETE = memberRoute(({ actor, id, query }) =>
  takeBack(actor, id(), query(dateQuerySchema).date),
);

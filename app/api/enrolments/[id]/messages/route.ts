import { sendingSchema, settlingSchema } from '@/lib/features/mentoring/schema';
import {
  sendMessage,
  settleThread,
  threadFor,
} from '@/lib/features/mentoring/thread';
import { memberRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';

export const GET = memberRoute(({ actor, id, query }) =>
  threadFor(actor, id(), query(pageQuerySchema).after),
);

export const POST = memberRoute(async ({ actor, id, body }) =>
  sendMessage(actor, id(), await body(sendingSchema)),
);

export const PATCH = memberRoute(async ({ actor, id, body }) =>
  settleThread(actor, id(), (await body(settlingSchema)).seen),
);

import { discussionOf, setClosed } from '@/lib/features/comments/discussion';
import { closingSchema } from '@/lib/features/comments/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id }) => discussionOf(actor, id()));

export const PUT = memberRoute(async ({ actor, id, body }) =>
  setClosed(actor, id(), (await body(closingSchema)).closed),
);

import { decisionSchema } from '@/lib/features/studies/schema';
import { enrolmentFor } from '@/lib/features/studies/store';
import { decide } from '@/lib/features/studies/teach';
import { viewOf } from '@/lib/features/studies/view';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor, id }) =>
  viewOf(actor, await enrolmentFor(actor, id())),
);

export const POST = memberRoute(async ({ actor, id, body }) => {
  await decide(actor, id(), await body(decisionSchema));
  return viewOf(actor, await enrolmentFor(actor, id()));
});

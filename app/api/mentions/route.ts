import { offerNames, offerQuerySchema } from '@/lib/features/mentions/offers';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, query }) =>
  offerNames(actor, query(offerQuerySchema)),
);

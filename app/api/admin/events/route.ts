import { eventPage } from '@/lib/features/events/server';
import { adminRoute } from '@/lib/platform/http/route';
import { recordQuerySchema } from '@/lib/shared/paging';

export const GET = adminRoute(({ actor, query }) =>
  eventPage(actor, query(recordQuerySchema)),
);

import { classPage } from '@/lib/features/classes/managing';
import { memberRoute } from '@/lib/platform/http/route';
import { recordQuerySchema } from '@/lib/shared/paging';

export const GET = memberRoute(({ actor, query }) =>
  classPage(actor, query(recordQuerySchema)),
);

import { clergyPage } from '@/lib/features/clergy/server';
import { adminRoute } from '@/lib/platform/http/route';
import { recordQuerySchema } from '@/lib/shared/paging';

export const GET = adminRoute(({ actor, query }) =>
  clergyPage(actor, query(recordQuerySchema)),
);

import { reportPage } from '@/lib/features/reports/server';
import { adminRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';

export const GET = adminRoute(({ actor, query }) =>
  reportPage(actor, query(pageQuerySchema).after),
);

import { readLog } from '@/lib/platform/audit/server';
import { adminRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';

export const GET = adminRoute(({ actor, query }) =>
  readLog(actor, query(pageQuerySchema).after),
);

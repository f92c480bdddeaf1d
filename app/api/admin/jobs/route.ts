import { adminRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';
import { failingWork } from '@/lib/site/jobs/failing';

export const GET = adminRoute(({ actor, query }) =>
  failingWork(actor, query(pageQuerySchema).after),
);

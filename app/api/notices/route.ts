import { memberRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';
import { noticePage } from '@/lib/site/notices/list';

export const GET = memberRoute(({ actor, query }) =>
  noticePage(actor, query(pageQuerySchema).after),
);

import { authorPage } from '@/lib/features/wordpress/server/authors';
import { adminRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';

export const GET = adminRoute(({ actor, query }) =>
  authorPage(actor, query(pageQuerySchema).after),
);

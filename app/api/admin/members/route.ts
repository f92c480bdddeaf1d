import { memberPage } from '@/lib/features/members/server';
import { adminRoute } from '@/lib/platform/http/route';
import { searchQuerySchema } from '@/lib/shared/paging';

export const GET = adminRoute(({ actor, query }) =>
  memberPage(actor, query(searchQuerySchema)),
);

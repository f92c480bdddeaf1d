import { directoryPage } from '@/lib/features/profiles/directory';
import { memberRoute } from '@/lib/platform/http/route';
import { searchQuerySchema } from '@/lib/shared/paging';

export const GET = memberRoute(({ actor, query }) =>
  directoryPage(actor, query(searchQuerySchema)),
);

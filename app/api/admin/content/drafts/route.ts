import { listDrafts } from '@/lib/features/pages/drafts';
import { editorRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';

export const GET = editorRoute(({ actor, query }) =>
  listDrafts(actor, query(pageQuerySchema).after),
);

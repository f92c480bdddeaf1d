import { editKeyOf, readHistory } from '@/lib/features/history/server';
import { editorRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';

export const GET = editorRoute(({ actor, id, query }) =>
  readHistory(
    actor,
    editKeyOf(id('kind'), id('name')),
    query(pageQuerySchema).after,
  ),
);

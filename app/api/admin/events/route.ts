import { eventPage } from '@/lib/features/events/server';
import { editorRoute } from '@/lib/platform/http/route';
import { recordQuerySchema } from '@/lib/shared/paging';

export const GET = editorRoute(({ actor, query }) =>
  eventPage(actor, query(recordQuerySchema)),
);

import { guestListCsv } from '@/lib/features/gatherings/guest-list';
import { dateQuerySchema } from '@/lib/features/gatherings/schema';
import { editorRoute, privateFile } from '@/lib/platform/http/route';

export const GET = editorRoute(async ({ actor, id, query }) =>
  privateFile(
    await guestListCsv(actor, id(), query(dateQuerySchema).date),
    'text/csv; charset=utf-8',
  ),
);

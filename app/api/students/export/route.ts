import { programQuerySchema } from '@/lib/features/classes/schema';
import { gridCsv } from '@/lib/features/mentoring/grid-csv';
import { memberRoute, privateFile } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor, query }) =>
  privateFile(
    await gridCsv(actor, query(programQuerySchema).program),
    'text/csv; charset=utf-8',
  ),
);

import { tuitionCsv } from '@/lib/features/tuition/export';
import { exportQuerySchema } from '@/lib/features/tuition/schema';
import { memberRoute, privateFile } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor, query }) =>
  privateFile(
    await tuitionCsv(actor, query(exportQuerySchema).of),
    'text/csv; charset=utf-8',
  ),
);

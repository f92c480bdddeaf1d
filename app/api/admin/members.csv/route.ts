import { membersCsv } from '@/lib/features/members/server';
import { adminRoute, privateFile } from '@/lib/platform/http/route';

export const GET = adminRoute(async ({ actor }) =>
  privateFile(await membersCsv(actor), 'text/csv; charset=utf-8'),
);

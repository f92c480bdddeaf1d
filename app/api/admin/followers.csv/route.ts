import { followersCsv } from '@/lib/features/followers/server';
import { adminRoute, privateFile } from '@/lib/platform/http/route';

export const GET = adminRoute(async ({ actor }) =>
  privateFile(await followersCsv(actor), 'text/csv; charset=utf-8'),
);

import { importFollowers } from '@/lib/features/followers/importing';
import { importQuerySchema } from '@/lib/features/followers/schema';
import { followerPage } from '@/lib/features/followers/server';
import { readBytes } from '@/lib/platform/http/body';
import { adminRoute } from '@/lib/platform/http/route';
import { searchQuerySchema } from '@/lib/shared/paging';

const MOST_BYTES = 10 * 2 ** 20;

export const GET = adminRoute(({ actor, query }) =>
  followerPage(actor, query(searchQuerySchema)),
);

export const POST = adminRoute(async ({ actor, query, request }) => {
  const { name } = query(importQuerySchema);
  return importFollowers(actor, await readBytes(request, MOST_BYTES), name);
});

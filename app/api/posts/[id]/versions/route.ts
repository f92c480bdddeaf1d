import { versionQuerySchema } from '@/lib/features/blog/schema';
import { ownVersions } from '@/lib/features/blog/server';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id, query }) =>
  ownVersions(actor, id(), query(versionQuerySchema).after),
);

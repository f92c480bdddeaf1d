import { ownerOfHandle } from '@/lib/features/profiles/handle-registry';
import { handleQuerySchema } from '@/lib/features/profiles/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor, query }) => ({
  own: (await ownerOfHandle(query(handleQuerySchema).handle)) === actor.uid,
}));

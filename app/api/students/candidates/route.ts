import { candidatesFor } from '@/lib/features/classes/managing';
import { programQuerySchema } from '@/lib/features/classes/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, query }) =>
  candidatesFor(actor, query(programQuerySchema).program),
);

import {
  duplicateQuerySchema,
  duplicateWarnings,
} from '@/lib/features/clergy/duplicates';
import { adminRoute } from '@/lib/platform/http/route';

export const GET = adminRoute(({ actor, query }) =>
  duplicateWarnings(actor, query(duplicateQuerySchema)),
);

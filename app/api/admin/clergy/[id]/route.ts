import {
  clericSaveSchema,
  deleteCleric,
  saveCleric,
} from '@/lib/features/clergy/server';
import { adminRoute } from '@/lib/platform/http/route';

export const PUT = adminRoute(async ({ actor, id, body }) =>
  saveCleric(actor, id(), await body(clericSaveSchema)),
);

export const DELETE = adminRoute(({ actor, id }) => deleteCleric(actor, id()));

import {
  clericSaveSchema,
  deleteCleric,
  saveCleric,
} from '@/lib/features/clergy/server';
import { eraseLetters } from '@/lib/features/credentials/papers';
import { adminRoute } from '@/lib/platform/http/route';

export const PUT = adminRoute(async ({ actor, id, body }) =>
  saveCleric(actor, id(), await body(clericSaveSchema)),
);

export const DELETE = adminRoute(async ({ actor, id }) => {
  await eraseLetters(actor, id());
  await deleteCleric(actor, id());
});

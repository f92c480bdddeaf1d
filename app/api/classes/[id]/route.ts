import { joinRoom, saveClass } from '@/lib/features/classes/managing';
import { classSaveSchema, joiningSchema } from '@/lib/features/classes/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(async ({ actor, id, body }) =>
  saveClass(actor, id(), await body(classSaveSchema)),
);

export const PATCH = memberRoute(async ({ actor, id, body }) => {
  await body(joiningSchema);
  await joinRoom(actor, id());
});

import { typedWorkSchema } from '@/lib/features/studies/schema';
import { handInTyped } from '@/lib/features/studies/work';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(async ({ actor, id, body }) =>
  handInTyped(actor, id('program'), id(), await body(typedWorkSchema)),
);

import { courseFor } from '@/lib/features/classes/course';
import { extend } from '@/lib/features/classes/extending';
import { extensionSchema } from '@/lib/features/classes/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id }) => courseFor(actor, id()));

export const PATCH = memberRoute(async ({ actor, id, body }) =>
  extend(actor, id(), await body(extensionSchema)),
);

import { setZone } from '@/lib/features/classes/course';
import { zoneSchema } from '@/lib/features/classes/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(async ({ actor, id, body }) =>
  setZone(actor, id('program'), (await body(zoneSchema)).zone),
);

import { outlineChangeSchema } from '@/lib/features/lessons/schema';
import { changeItem, outlineFor } from '@/lib/features/lessons/writing';
import { memberRoute } from '@/lib/platform/http/route';
import { recordQuerySchema } from '@/lib/shared/paging';

export const GET = memberRoute(({ actor, id, query }) =>
  outlineFor(actor, id('program'), query(recordQuerySchema).id),
);

export const PATCH = memberRoute(async ({ actor, id, body }) =>
  changeItem(actor, id('program'), await body(outlineChangeSchema)),
);

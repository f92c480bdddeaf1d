import { removeContent } from '@/lib/features/reports/server';
import { adminRoute } from '@/lib/platform/http/route';

export const DELETE = adminRoute(({ actor, id }) =>
  removeContent(actor, { kind: 'prayer', target: id() }),
);

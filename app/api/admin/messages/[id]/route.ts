import { roomQuerySchema } from '@/lib/features/reports/schema';
import { removeContent } from '@/lib/features/reports/server';
import { adminRoute } from '@/lib/platform/http/route';

export const DELETE = adminRoute(({ actor, id, query }) =>
  removeContent(actor, {
    kind: 'message',
    target: id(),
    ...query(roomQuerySchema),
  }),
);

import { strayPayments } from '@/lib/features/tuition/payments';
import { strayQuerySchema } from '@/lib/features/tuition/schema';
import { adminRoute } from '@/lib/platform/http/route';

export const GET = adminRoute(({ actor, query }) =>
  strayPayments(actor, query(strayQuerySchema)),
);

import { placePayment } from '@/lib/features/tuition/payments';
import { placingSchema } from '@/lib/features/tuition/schema';
import { adminRoute } from '@/lib/platform/http/route';

export const PATCH = adminRoute(async ({ actor, id, body }) =>
  placePayment(actor, id(), await body(placingSchema)),
);

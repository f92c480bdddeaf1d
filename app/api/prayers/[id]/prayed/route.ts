import { markPrayed } from '@/lib/features/prayer/praying';
import { prayedSchema } from '@/lib/features/prayer/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(async ({ actor, id, body }) =>
  markPrayed(actor, id(), (await body(prayedSchema)).prayed),
);

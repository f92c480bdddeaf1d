import { prayerPage } from '@/lib/features/prayer/listing';
import { listQuerySchema } from '@/lib/features/prayer/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, query }) =>
  prayerPage(actor, query(listQuerySchema)),
);

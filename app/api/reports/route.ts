import { newReportSchema } from '@/lib/features/reports/schema';
import { report } from '@/lib/features/reports/server';
import { memberRoute } from '@/lib/platform/http/route';

export const POST = memberRoute(async ({ actor, body }) =>
  report(actor, await body(newReportSchema)),
);

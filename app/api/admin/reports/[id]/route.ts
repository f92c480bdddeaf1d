import { dismissReport } from '@/lib/features/reports/server';
import { adminRoute } from '@/lib/platform/http/route';

export const DELETE = adminRoute(({ actor, id }) => dismissReport(actor, id()));

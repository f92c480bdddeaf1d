import { reportedPicture } from '@/lib/features/reports/message';
import { adminRoute } from '@/lib/platform/http/route';

export const GET = adminRoute(({ actor, id }) => reportedPicture(actor, id()));

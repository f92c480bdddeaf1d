import { checkSchedule } from '@/lib/features/blog/schedule';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(checkSchedule);

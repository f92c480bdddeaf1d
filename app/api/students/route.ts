import { gridFor } from '@/lib/features/mentoring/grid';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor }) => gridFor(actor));

import { namesIn } from '@/lib/features/rooms/managing';
import { adminRoute } from '@/lib/platform/http/route';

export const GET = adminRoute(({ actor, id }) => namesIn(actor, id()));

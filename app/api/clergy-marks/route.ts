import { markedClergy } from '@/lib/features/conversations/marks';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(markedClergy);

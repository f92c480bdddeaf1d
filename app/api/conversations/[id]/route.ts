import { conversationDetails } from '@/lib/features/conversations/reading';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id }) =>
  conversationDetails(actor, id()),
);

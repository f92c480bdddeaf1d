import { removeMessage } from '@/lib/features/chat/server';
import { memberRoute } from '@/lib/platform/http/route';

export const DELETE = memberRoute(({ actor, id }) =>
  removeMessage(actor, id()),
);

import { openConversation } from '@/lib/features/conversations/opening';
import { conversationPage } from '@/lib/features/conversations/reading';
import {
  listQuerySchema,
  openingSchema,
} from '@/lib/features/conversations/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, query }) =>
  conversationPage(actor, query(listQuerySchema).after),
);

export const POST = memberRoute(async ({ actor, body }) =>
  openConversation(actor, (await body(openingSchema)).with),
);

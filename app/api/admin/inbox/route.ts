import {
  inboxPage,
  inboxQuerySchema,
  retryInbox,
} from '@/lib/features/contact/inbox';
import { adminRoute } from '@/lib/platform/http/route';

export const GET = adminRoute(({ actor, query }) =>
  inboxPage(actor, query(inboxQuerySchema)),
);

export const POST = adminRoute(({ actor }) => retryInbox(actor));

import { commentPage } from '@/lib/features/comments/reading';
import { listQuerySchema } from '@/lib/features/comments/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id, query }) =>
  commentPage(actor, id(), query(listQuerySchema)),
);

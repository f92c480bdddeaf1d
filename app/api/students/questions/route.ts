import { openQuestions } from '@/lib/features/mentoring/thread';
import { memberRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';

export const GET = memberRoute(({ actor, query }) =>
  openQuestions(actor, query(pageQuerySchema).after),
);

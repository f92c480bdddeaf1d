import { facultyPage } from '@/lib/features/studies/lists';
import { enrolmentQuerySchema } from '@/lib/features/studies/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, query }) =>
  facultyPage(actor, query(enrolmentQuerySchema)),
);

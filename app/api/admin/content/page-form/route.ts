import { openForm } from '@/lib/features/pages/drafts';
import { formQuerySchema } from '@/lib/features/pages/schema';
import { editorRoute } from '@/lib/platform/http/route';

export const GET = editorRoute(({ actor, query }) =>
  openForm(actor, query(formQuerySchema)),
);

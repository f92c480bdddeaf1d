import { restoringSchema } from '@/lib/features/pages/schema';
import { restorePage } from '@/lib/features/pages/server';
import { editorRoute } from '@/lib/platform/http/route';

export const POST = editorRoute(async ({ actor, id, body }) =>
  restorePage(actor, id('name'), await body(restoringSchema)),
);

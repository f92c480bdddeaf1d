import { applicationSchema, draftSchema } from '@/lib/features/studies/schema';
import { apply, saveDraft } from '@/lib/features/studies/study';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(async ({ actor, id, body }) =>
  saveDraft(actor, id('program'), await body(draftSchema)),
);

export const POST = memberRoute(async ({ actor, id, body }) =>
  apply(actor, id('program'), await body(applicationSchema)),
);

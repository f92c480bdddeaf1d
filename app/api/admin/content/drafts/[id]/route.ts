import { discardDraft, saveDraft } from '@/lib/features/pages/drafts';
import { draftingSchema, draftQuerySchema } from '@/lib/features/pages/schema';
import { editorRoute } from '@/lib/platform/http/route';

export const PUT = editorRoute(async ({ actor, id, body }) =>
  saveDraft(actor, id(), await body(draftingSchema)),
);

export const DELETE = editorRoute(({ actor, id, query }) =>
  discardDraft(actor, { id: id(), ...query(draftQuerySchema) }),
);

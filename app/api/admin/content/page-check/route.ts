import { proposalSchema } from '@/lib/features/pages/schema';
import { editorRoute } from '@/lib/platform/http/route';
import { adviceOn } from '@/lib/site/pages/advice';

export const POST = editorRoute(async ({ actor, body }) =>
  adviceOn(actor, await body(proposalSchema)),
);

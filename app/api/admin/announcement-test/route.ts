import { wordsSchema } from '@/lib/features/announcements/schema';
import { sendTest } from '@/lib/features/announcements/sending';
import { editorRoute } from '@/lib/platform/http/route';

export const POST = editorRoute(async ({ actor, body }) =>
  sendTest(actor, await body(wordsSchema)),
);

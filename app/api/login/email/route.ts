import { askingSchema } from '@/lib/features/email-login/schema';
import { sendLoginEmail } from '@/lib/features/email-login/server';
import { publicRoute } from '@/lib/platform/http/route';

export const POST = publicRoute(async ({ body, request }) =>
  sendLoginEmail(await body(askingSchema), request.headers),
);

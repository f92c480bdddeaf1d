import { enteringSchema } from '@/lib/features/email-login/schema';
import { redeemCode } from '@/lib/features/email-login/server';
import { publicRoute } from '@/lib/platform/http/route';

export const POST = publicRoute(async ({ body, request }) =>
  redeemCode(await body(enteringSchema), request.headers),
);

import { welcome } from '@/lib/features/profiles/first-login';
import { newcomerSchema } from '@/lib/features/profiles/schema';
import { accountRoute } from '@/lib/platform/http/route';

export const POST = accountRoute(async ({ identity, body }) =>
  welcome(identity, (await body(newcomerSchema)).name),
);

import * as z from 'zod';
import { adminRoute } from '@/lib/platform/http/route';
import { mailStatus, sendTest } from '@/lib/site/mail-admin';
import { idSchema } from '@/lib/shared/validate';

export const GET = adminRoute(({ actor }) => mailStatus(actor));

export const POST = adminRoute(async ({ actor, body }) =>
  sendTest(actor, (await body(z.object({ id: idSchema }))).id),
);

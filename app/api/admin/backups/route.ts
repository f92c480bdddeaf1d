import * as z from 'zod';
import { adminRoute } from '@/lib/platform/http/route';
import { backUpNow } from '@/lib/site/backups/nightly';
import { backupsFor } from '@/lib/site/backups/status';

const askedSchema = z.object({ begin: z.boolean() });

export const GET = adminRoute(({ actor }) => backupsFor(actor));

export const POST = adminRoute(async ({ actor, body }) =>
  backUpNow(actor, await body(askedSchema)),
);

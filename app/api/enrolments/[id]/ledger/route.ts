import { entryRequestSchema } from '@/lib/features/tuition/schema';
import { readLedger, recordEntry } from '@/lib/features/tuition/server';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id }) => readLedger(actor, id()));

export const POST = memberRoute(async ({ actor, id, body }) => {
  await recordEntry(actor, id(), await body(entryRequestSchema));
  return readLedger(actor, id());
});

import { receiptPdf } from '@/lib/features/tuition/receipt';
import { memberRoute, privateFile } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor, id }) =>
  privateFile(
    new Uint8Array(await receiptPdf(actor, id(), id('entry'))),
    'application/pdf',
  ),
);

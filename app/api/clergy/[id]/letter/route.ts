import { paperPdf } from '@/lib/features/credentials/paper-pdf';
import { issueLetter } from '@/lib/features/credentials/papers';
import { memberRoute, privateFile } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor, id }) =>
  privateFile(
    new Uint8Array(await paperPdf(await issueLetter(actor, id()))),
    'application/pdf',
  ),
);

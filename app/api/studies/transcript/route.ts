import { paperPdf } from '@/lib/features/credentials/paper-pdf';
import { issueTranscript } from '@/lib/features/studies/transcript';
import { memberRoute, privateFile } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor }) =>
  privateFile(
    new Uint8Array(await paperPdf(await issueTranscript(actor))),
    'application/pdf',
  ),
);

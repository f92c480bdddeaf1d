import { certificatePdf } from '@/lib/features/credentials/certificate';
import { printableCredential } from '@/lib/features/credentials/server';
import { memberRoute, privateFile } from '@/lib/platform/http/route';

export const GET = memberRoute(async ({ actor, id }) =>
  privateFile(
    new Uint8Array(
      await certificatePdf(await printableCredential(actor, id('code'))),
    ),
    'application/pdf',
  ),
);

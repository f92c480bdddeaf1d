import { randomUUID } from 'node:crypto';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { CredentialCheck } from '@/components/credentials/credential-check';
import { PaperCheck } from '@/components/credentials/paper-check';
import { ShownOnce } from '@/components/credentials/shown-once';
import { Page } from '@/components/ui/page';
import { checkPaper } from '@/lib/features/credentials/papers';
import { verifyPaper } from '@/lib/features/credentials/server';
import { readContent } from '@/lib/platform/content/read';
import { decodeSegment } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const dynamic = 'force-dynamic';

export const metadata = privateMetadata('Verification');

export default async function CredentialPage({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const code = decodeSegment((await params).code);
  const { community } = await readContent();
  const [credential, paper] = await Promise.all([
    verifyPaper(code),
    checkPaper(code),
  ]);
  const answerId = randomUUID();
  return (
    <Page width="text">
      <ShownOnce key={answerId} answerId={answerId}>
        {paper ? (
          <PaperCheck paper={paper} />
        ) : (
          <CredentialCheck
            credential={credential ?? notFound()}
            community={community}
          />
        )}
      </ShownOnce>
    </Page>
  );
}

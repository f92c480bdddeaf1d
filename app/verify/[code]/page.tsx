import { randomUUID } from 'node:crypto';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { ShownOnce } from '@/components/credentials/shown-once';
import { Fact, Facts } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { verifyPaper } from '@/lib/features/credentials/server';
import { readContent } from '@/lib/platform/content/read';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { formatDay } from '@/lib/shared/time/format';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const dynamic = 'force-dynamic';

export const metadata = privateMetadata('Verification');

export default async function CredentialPage({
  params,
}: {
  params: Promise<{ code: string }>;
}): Promise<ReactNode> {
  const { community } = await readContent();
  const { code, kind, holder, award, date, revokedAt, letterhead } =
    (await verifyPaper(decodeSegment((await params).code))) ?? notFound();
  const valid = revokedAt === null;
  const answerId = randomUUID();
  return (
    <Page width="text">
      <ShownOnce key={answerId} answerId={answerId}>
        <PageHeading
          title={
            valid ? 'This credential is valid' : 'This credential was revoked'
          }
        />
        <div className="flex flex-col gap-8">
          <Notice tone={valid ? 'success' : 'error'}>
            {valid
              ? `It was given by the ${letterhead.church}. Check that the details below match the paper.`
              : `The ${community.name} revoked it on ${formatDay(revokedAt, community.timeZone)}. It should not be relied on.`}
          </Notice>
          <Facts>
            <Fact label="Holder">
              <bdi className="text-2xl">{holder}</bdi>
            </Fact>
            <Fact label={kind === 'award' ? 'Award' : 'Received'}>{award}</Fact>
            <Fact label="Date">{formatDay(date)}</Fact>
            <Fact label="Code">{code}</Fact>
          </Facts>
          {kind === 'award' ? (
            <p className="statement">{letterhead.degreeStatement}</p>
          ) : (
            <p>
              This records a past event. For the holder’s present standing, see
              the{' '}
              <Link href={routes.clergy} className="link">
                register of clergy
              </Link>
              .
            </p>
          )}
        </div>
      </ShownOnce>
    </Page>
  );
}

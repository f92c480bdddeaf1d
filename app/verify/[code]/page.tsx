import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { DegreeStatement } from '@/components/content/statements';
import { Fact, Facts } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { Page, PageHeading } from '@/components/ui/page';
import { verifyCode } from '@/lib/features/credentials/server';
import { community } from '@/lib/platform/content/community';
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
  const { code, kind, holder, award, date, revokedAt } =
    (await verifyCode(decodeSegment((await params).code))) ?? notFound();
  const stands = revokedAt === null;
  return (
    <Page width="text">
      <PageHeading
        title={
          stands ? 'This credential stands' : 'This credential was revoked'
        }
      />
      <div className="flex flex-col gap-8">
        <Notice tone={stands ? 'success' : 'error'}>
          {stands
            ? `It was given by the ${community.name}. Check that the name and award below match the paper.`
            : `The ${community.name} revoked it on ${formatDay(revokedAt)}. It should not be relied on.`}
        </Notice>
        <Facts>
          <Fact label="Holder">
            <bdi className="text-2xl">{holder}</bdi>
          </Fact>
          <Fact label="Award">{award}</Fact>
          <Fact label="Date">{formatDay(date)}</Fact>
          <Fact label="Code">{code}</Fact>
        </Facts>
        {kind !== 'award' && (
          <p>
            This records a past event. For the holder’s present standing, see
            the{' '}
            <Link href={routes.clergy} className="link">
              register of clergy
            </Link>
            .
          </p>
        )}
        <DegreeStatement />
      </div>
    </Page>
  );
}

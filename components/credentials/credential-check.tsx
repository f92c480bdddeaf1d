import type { ReactNode } from 'react';
import { Fact, Facts } from '@/components/ui/facts';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page';
import type { PrintableCredential } from '@/lib/features/credentials/schema';
import { SELF_ISSUED } from '@/lib/features/credentials/wording';
import type { Content } from '@/lib/platform/content/content';
import { routes } from '@/lib/shared/routes';
import { formatDay } from '@/lib/shared/time/format';

/** What a certificate said, for whoever was given it. */
export function CredentialCheck({
  credential,
  community,
}: {
  credential: PrintableCredential;
  community: Content['community'];
}): ReactNode {
  const { code, kind, holder, award, date, revokedAt, selfIssued, letterhead } =
    credential;
  const valid = revokedAt === null;
  return (
    <>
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
        {selfIssued && <Notice>{SELF_ISSUED}</Notice>}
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
    </>
  );
}

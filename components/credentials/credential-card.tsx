import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/action-button';
import { Badge } from '@/components/ui/badge';
import { ButtonRow } from '@/components/ui/form';
import { Link } from '@/components/ui/link';
import { RecordCard } from '@/components/ui/record-card';
import type { ManagedCredential } from '@/lib/features/credentials/server';
import { download } from '@/lib/platform/http/download';
import { routes } from '@/lib/shared/routes';
import { formatDay } from '@/lib/shared/time/format';

export function CredentialCard({
  credential,
  notice,
  children,
}: {
  credential: ManagedCredential;
  notice?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { code, kind, holder, award, date, revokedAt } = credential;
  const printable = kind !== 'transcript' && kind !== 'letter';
  return (
    <RecordCard
      title={award}
      badge={
        revokedAt === null ? (
          <Badge tone="good">Valid</Badge>
        ) : (
          <Badge tone="bad">Revoked</Badge>
        )
      }
      detail={
        <>
          <bdi>{holder}</bdi> · {formatDay(date)}
          {credential.selfIssued && ' · self-issued'}
        </>
      }
    >
      <p>
        Code:{' '}
        <Link href={routes.verifyCode(code)} className="link">
          {code}
        </Link>
      </p>
      {notice}
      <ButtonRow>
        {revokedAt === null && printable && (
          <ActionButton
            look="primary"
            action={() =>
              download(
                `/api/credentials/${code}/certificate`,
                'certificate.pdf',
              )
            }
          >
            Download the certificate
          </ActionButton>
        )}
        {children}
      </ButtonRow>
    </RecordCard>
  );
}

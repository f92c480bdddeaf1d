import type { ReactNode } from 'react';
import { CredentialManager } from '@/components/credentials/credential-manager';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Credentials';

export const metadata = privateMetadata(TITLE, routes.credentials);

export default function CredentialManagerPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <CredentialManager />
    </>
  );
}

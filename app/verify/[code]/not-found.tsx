import type { ReactNode } from 'react';
import { CodeForm } from '@/components/credentials/code-form';
import { Page, PageHeading } from '@/components/ui/page';

export default function CredentialNotFound(): ReactNode {
  return (
    <Page width="text">
      <PageHeading
        title="No credential has this code"
        lead="Check each letter and digit. If they are right, the paper is not in our register."
      />
      <CodeForm />
    </Page>
  );
}

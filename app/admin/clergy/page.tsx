import type { ReactNode } from 'react';
import { ClergyManager } from '@/components/clergy/clergy-manager';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Manage the clergy register';

export const metadata = privateMetadata(TITLE, routes.manageClergy);

export default function ClergyManagerPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <ClergyManager />
    </>
  );
}

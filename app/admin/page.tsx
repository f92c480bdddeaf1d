import type { ReactNode } from 'react';
import { Overview } from '@/components/admin/overview';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Administration';

export const metadata = privateMetadata(TITLE, routes.admin);

export default function OverviewPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <Overview />
    </>
  );
}

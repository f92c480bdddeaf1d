import type { ReactNode } from 'react';
import { Reports } from '@/components/admin/reports';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Reports';

export const metadata = privateMetadata(TITLE, routes.reports);

export default function ReportsPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <Reports />
    </>
  );
}

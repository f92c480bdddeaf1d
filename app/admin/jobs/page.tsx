import type { ReactNode } from 'react';
import { FailingWorkList } from '@/components/admin/failing-work';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Work that the site could not finish';

export const metadata = privateMetadata(TITLE, routes.failingWork);

export default function JobsPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <FailingWorkList />
    </>
  );
}

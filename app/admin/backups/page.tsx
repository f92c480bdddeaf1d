import type { ReactNode } from 'react';
import { BackupList } from '@/components/admin/backups';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Backups';

export const metadata = privateMetadata(TITLE, routes.backups);

export default function BackupsPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <BackupList />
    </>
  );
}

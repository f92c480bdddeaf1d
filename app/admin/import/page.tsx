import type { ReactNode } from 'react';
import { PageHeading } from '@/components/ui/page';
import { ImportScreen } from '@/components/wordpress/import-screen';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Import from WordPress';

export const metadata = privateMetadata(TITLE, routes.moveIn);

export default function ImportPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <ImportScreen />
    </>
  );
}

import type { ReactNode } from 'react';
import { MenusForm } from '@/components/pages/menus-form';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Arrange the menus';

export const metadata = privateMetadata(TITLE, routes.menus);

export default function MenusPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <MenusForm />
    </>
  );
}

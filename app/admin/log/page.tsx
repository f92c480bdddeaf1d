import type { ReactNode } from 'react';
import { Log } from '@/components/admin/log';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'What administrators did';

export const metadata = privateMetadata(TITLE, routes.log);

export default function LogPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <Log />
    </>
  );
}

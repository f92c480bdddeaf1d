import { type ReactNode, Suspense } from 'react';
import { PageList } from '@/components/pages/page-list';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Pages';

export const metadata = privateMetadata(TITLE, routes.pages);

export default function PagesPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <Suspense>
        <PageList />
      </Suspense>
    </>
  );
}

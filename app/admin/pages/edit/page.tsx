import { type ReactNode, Suspense } from 'react';
import { drawPreview } from '@/components/pages/draw-preview';
import { PageScreen } from '@/components/pages/page-screen';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Edit a page', `${routes.pages}/edit`);

export default function EditPage(): ReactNode {
  return (
    <Suspense>
      <PageScreen draw={drawPreview} />
    </Suspense>
  );
}

import { type ReactNode, Suspense } from 'react';
import { LibraryManager } from '@/components/library/library-manager';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Library', routes.manageLibrary);

export default function ManageLibraryPage(): ReactNode {
  return (
    <Suspense>
      <LibraryManager />
    </Suspense>
  );
}

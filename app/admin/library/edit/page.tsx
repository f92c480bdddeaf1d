import { type ReactNode, Suspense } from 'react';
import { TextScreen } from '@/components/library/text-screen';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata(
  'Add or edit a text',
  `${routes.manageLibrary}/edit`,
);

export default function EditTextPage(): ReactNode {
  return (
    <Suspense>
      <TextScreen />
    </Suspense>
  );
}

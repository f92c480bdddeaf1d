import type { ReactNode } from 'react';
import { TuitionBooks } from '@/components/tuition/books';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Tuition';

export const metadata = privateMetadata(TITLE, routes.tuition);

export default function TuitionPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <TuitionBooks />
    </>
  );
}

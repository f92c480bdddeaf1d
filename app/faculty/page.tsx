import type { ReactNode } from 'react';
import { FacultyQueue } from '@/components/studies/faculty-queue';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Faculty', routes.faculty);

export default function FacultyPage(): ReactNode {
  return (
    <>
      <PageHeading
        title="Faculty"
        lead="Those who are waiting for an answer, longest first."
      />
      <FacultyQueue />
    </>
  );
}

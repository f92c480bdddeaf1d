import { type ReactNode, Suspense } from 'react';
import { StudentGrid } from '@/components/mentoring/student-grid';
import { PageHeading } from '@/components/ui/page';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'Who needs me';

export const metadata = privateMetadata(TITLE, routes.students);

export default function StudentsPage(): ReactNode {
  return (
    <>
      <PageHeading title={TITLE} />
      <Suspense>
        <StudentGrid />
      </Suspense>
    </>
  );
}

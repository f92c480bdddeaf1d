import type { ReactNode } from 'react';
import { Breadcrumbs } from '@/components/content/breadcrumbs';
import { StudentRecord } from '@/components/studies/student-record';
import { decodeSegment, routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

const TITLE = 'A student’s record';

export const metadata = privateMetadata(TITLE);
export const generateStaticParams = (): [] => [];

export default async function StudentRecordPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  return (
    <>
      <Breadcrumbs
        above={[{ label: 'Faculty', href: routes.faculty }]}
        current={TITLE}
      />
      <StudentRecord id={decodeSegment((await params).id)} />
    </>
  );
}

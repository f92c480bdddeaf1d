import type { ReactNode } from 'react';
import { ClassManager } from '@/components/classes/class-manager';
import { PageHeading } from '@/components/ui/page';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Classes', routes.classes);

export default async function ClassesPage(): Promise<ReactNode> {
  const { programs } = await readContent();
  return (
    <>
      <PageHeading
        title="Classes"
        lead="Students who start together, with due dates, meetings and a room."
      />
      <ClassManager programs={programs.map(({ id, name }) => ({ id, name }))} />
    </>
  );
}

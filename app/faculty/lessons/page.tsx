import { type ReactNode, Suspense } from 'react';
import { LessonManager } from '@/components/lessons/lesson-manager';
import { PageHeading } from '@/components/ui/page';
import { readContent } from '@/lib/platform/content/read';
import { routes } from '@/lib/shared/routes';
import { privateMetadata } from '@/lib/site/seo/metadata';

export const metadata = privateMetadata('Lessons', routes.lessons);

export default async function LessonsPage(): Promise<ReactNode> {
  const { programs, books } = await readContent();
  return (
    <>
      <PageHeading
        title="Lessons"
        lead="In the order in which students take them."
      />
      <Suspense>
        <LessonManager
          programs={programs.map(({ id, name }) => ({ id, name }))}
          books={books.books.map(({ title }) => title)}
        />
      </Suspense>
    </>
  );
}

import type { ReactNode } from 'react';
import { Page } from '@/components/ui/page';
import { StructuredData } from '@/components/ui/structured-data';
import { shownIn } from '@/lib/platform/content/navigation';
import type { InfoPage } from '@/lib/platform/content/pages';
import { readContent } from '@/lib/platform/content/read';
import { coursesIn, offeredIn } from '@/lib/platform/content/programs';
import { routes } from '@/lib/shared/routes';
import { course, courseList } from '@/lib/site/seo/structured-data';
import { Breadcrumbs } from './breadcrumbs';
import { Chapter } from './chapter';
import { ProgramsAtAGlance } from './programs-at-a-glance';
import { SeminaryNavigation } from './seminary-navigation';

const HOME = { label: 'Home', href: routes.home };
const SEMINARY = { label: 'Seminary', href: routes.seminary };

interface SeminaryPageProps {
  page: Pick<InfoPage, 'path' | 'title' | 'description'>;
  children: ReactNode;
}

/** The frame of a seminary page. On a phone the navigation follows the text, so the text comes first. */
export async function SeminaryPage({
  page,
  children,
}: SeminaryPageProps): Promise<ReactNode> {
  const content = await readContent();
  const { community } = content;
  const courses = coursesIn(content);
  const programs = offeredIn(content).filter(({ path }) => path === page.path);
  const listed = shownIn(content, 'seminary').find(
    ({ href }) => href === page.path,
  );
  return (
    <Page>
      {page.path === SEMINARY.href && (
        <StructuredData data={courseList(courses, community)} />
      )}
      {programs
        .filter((program) => courses.includes(program))
        .map((program) => (
          <StructuredData key={program.id} data={course(program, community)} />
        ))}
      <div className="mx-auto grid max-w-2xl grid-cols-1 gap-x-16 gap-y-12 lg:max-w-none lg:grid-cols-[15rem_minmax(0,42rem)] lg:justify-center print:block print:max-w-none">
        <div>
          <div className="-mt-4 mb-3 flex flex-wrap justify-between gap-x-6 text-base print:hidden">
            {page.path === SEMINARY.href ? (
              <Breadcrumbs above={[HOME]} current={SEMINARY.label} />
            ) : (
              <Breadcrumbs
                above={[HOME, SEMINARY]}
                current={listed?.label ?? page.title}
              />
            )}
            <a
              href="#seminary-pages"
              className="flex min-h-11 items-center link lg:hidden"
            >
              All seminary pages
            </a>
          </div>
          <Chapter page={page}>
            {programs.length > 0 && <ProgramsAtAGlance programs={programs} />}
            {children}
          </Chapter>
        </div>
        <SeminaryNavigation path={page.path} />
      </div>
    </Page>
  );
}

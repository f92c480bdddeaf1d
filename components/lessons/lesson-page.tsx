'use client';

import type { ReactNode } from 'react';
import CitedProse from '@/components/library/cited-prose';
import { Link } from '@/components/ui/link';
import { Notice } from '@/components/ui/notice';
import { PageHeading } from '@/components/ui/page';
import { Empty, Loaded } from '@/components/ui/states';
import { lessonPath } from '@/lib/features/lessons/client';
import type { LessonView } from '@/lib/features/lessons/schema';
import { useApi } from '@/lib/platform/http/use-api';
import { hasRole } from '@/lib/platform/identity/schema';
import { useMember } from '@/lib/platform/identity/use-session';
import { routes } from '@/lib/shared/routes';
import { LessonProgress } from './lesson-progress';
import { PrivatePlayer } from './private-player';
import { ReadingList } from './reading-list';

export function LessonPage({
  program,
  id,
}: {
  program: string;
  id: string;
}): ReactNode {
  const path = lessonPath(program, id);
  const lesson = useApi<LessonView>(path);
  const { error } = lesson;
  const refusal =
    error && ['not-found', 'forbidden'].includes(error.code) && error.message;
  const shown = refusal ? undefined : lesson.data;
  const teaches = hasRole(useMember(), 'faculty') && !shown?.enrolment;
  return (
    <article>
      <Link
        href={
          teaches
            ? `${routes.lessons}?${new URLSearchParams({ program })}`
            : routes.studies
        }
        className="-mt-4 mb-2 inline-block py-2.5 text-base link print:hidden"
      >
        {teaches ? 'All lessons' : 'My Studies'}
      </Link>
      <PageHeading
        title={<bdi>{shown?.title ?? 'Lesson'}</bdi>}
        lead={shown?.programName}
      />
      {refusal ? (
        <Empty>{refusal}</Empty>
      ) : (
        <Loaded from={lesson}>
          {({ content, markdown, readings, recording, draft, enrolment }) => (
            <div className="flex flex-col gap-8">
              {draft && (
                <Notice>This is a draft. Students cannot see it.</Notice>
              )}
              {recording && (
                <PrivatePlayer
                  key={recording.id}
                  path={`${path}/files/${recording.id}`}
                  recording={recording}
                />
              )}
              {content && <CitedProse content={content} markdown={markdown} />}
              <ReadingList readings={readings} files={`${path}/files`} />
              {enrolment && (
                <LessonProgress
                  enrolment={enrolment}
                  program={program}
                  id={id}
                />
              )}
            </div>
          )}
        </Loaded>
      )}
    </article>
  );
}

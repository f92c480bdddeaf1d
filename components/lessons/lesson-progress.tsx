import type { ReactNode } from 'react';
import { CourseFailure } from '@/components/classes/task-list';
import { ActionButton } from '@/components/ui/action-button';
import { ButtonLink } from '@/components/ui/button';
import { ButtonRow } from '@/components/ui/form';
import { News } from '@/components/ui/news';
import { Notice } from '@/components/ui/notice';
import { useCourse } from '@/lib/features/classes/use-course';
import { dueWords, hrefOf } from '@/lib/features/classes/wording';
import { callApi } from '@/lib/platform/http/member-client';
import { routes } from '@/lib/shared/routes';

interface LessonProgressProps {
  enrolment: string;
  program: string;
  id: string;
}

/** At the foot of a lesson, for a student of its program. */
export function LessonProgress({
  enrolment,
  program,
  id,
}: LessonProgressProps): ReactNode {
  const course = useCourse(enrolment, 1);
  const task = course.data?.tasks.find(
    (each) => each.kind === 'lesson' && each.id === id,
  );
  if (!course.data) return <CourseFailure course={course} />;
  if (!task)
    return (
      <News>
        This lesson is not open to students now, so it cannot be marked.
      </News>
    );
  const next = course.data.next;
  const done = task.state === 'done';
  const words = done ? 'You have done this lesson.' : dueWords(task);
  const mark = (): Promise<unknown> =>
    callApi('PUT', `/api/studies/${program}/lessons/${id}`, {
      done: !done,
    }).finally(() => course.mutate());
  return (
    <div className="flex flex-col gap-4 print:hidden">
      {words && <Notice tone={done ? 'success' : 'info'}>{words}</Notice>}
      <ButtonRow>
        {done && (
          <ButtonLink href={next ? hrefOf(program, next) : routes.studies}>
            <span className="min-w-0 wrap-anywhere">
              {next ? `Next: ${next.title}` : 'Back to My Studies'}
            </span>
          </ButtonLink>
        )}
        {/* One button for both, so that the keyboard's focus stays. */}
        <ActionButton look={done ? 'secondary' : 'primary'} action={mark}>
          {done ? 'Mark as not done' : 'Mark as done'}
        </ActionButton>
      </ButtonRow>
    </div>
  );
}

import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/button';
import { Notice } from '@/components/ui/notice';
import type { Task } from '@/lib/features/classes/timetable';
import { dueWords, hrefOf } from '@/lib/features/classes/wording';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { STAGE_WORDS } from '@/lib/features/studies/wording';

export function NextThing({
  enrolment: { program, stage },
  task,
}: {
  enrolment: EnrolmentView;
  task: Task;
}): ReactNode {
  const isLesson = task.kind === 'lesson';
  const due = dueWords(task);
  return (
    <Notice
      className="print:hidden"
      action={
        isLesson && (
          <ButtonLink href={hrefOf(program, task)}>Open the lesson</ButtonLink>
        )
      }
    >
      <p className="font-semibold">
        Next: <bdi>{task.title}</bdi>
      </p>
      <p className="text-base">
        {due && `${due}. `}
        {(!isLesson || stage === 'reading') && STAGE_WORDS[stage].student}
      </p>
    </Notice>
  );
}

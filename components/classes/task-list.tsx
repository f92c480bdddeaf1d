import { type ReactNode, useState } from 'react';
import { Link } from '@/components/ui/link';
import { Failed } from '@/components/ui/states';
import { TextButton } from '@/components/ui/text-button';
import type { Course } from '@/lib/features/classes/schema';
import type { Task } from '@/lib/features/classes/timetable';
import type { CourseAnswer } from '@/lib/features/classes/use-course';
import { dueWords, hrefOf, STATE_WORDS } from '@/lib/features/classes/wording';
import type { EnrolmentView } from '@/lib/features/studies/view';
import { ExtensionDialog } from './extension-dialog';
import { StateMark } from './state-mark';

/** A longer list starts folded, so that what follows it stays within reach on a phone. */
const MOST_UNFOLDED = 6;

export function CourseFailure({
  course: { data, error, mutate },
}: {
  course: CourseAnswer;
}): ReactNode {
  return (
    !data &&
    error && (
      <Failed
        message="The lessons and due dates could not be loaded."
        onRetry={mutate}
      />
    )
  );
}

interface TaskListProps {
  enrolment: EnrolmentView;
  course: Course;
  /** Given for the faculty, who can extend a date. */
  onChange?: () => Promise<unknown>;
}

export function TaskList({
  enrolment,
  course,
  onChange,
}: TaskListProps): ReactNode {
  const { id, program, own, steps, fullName } = enrolment;
  const { tasks, zone, class: group } = course;
  const [extending, setExtending] = useState<Task>();
  const [unfolded] = useState(tasks.length <= MOST_UNFOLDED);
  const extendable = ({ state }: Task): boolean =>
    Boolean(onChange && !own && group && !group.ended) &&
    state !== 'done' &&
    state !== 'waiting';
  const done = tasks.filter(({ state }) => state === 'done').length;
  const overdue = tasks.filter(({ state }) => state === 'overdue').length;
  const words = own
    ? { ...STATE_WORDS, waiting: 'With the faculty' }
    : STATE_WORDS;

  return (
    <details open={unfolded}>
      <summary className="py-2 link">
        Lessons and work: {done} of {tasks.length} done
        {overdue > 0 && `, ${overdue} overdue`}
      </summary>
      <ol aria-label="Lessons and work" className="flex flex-col gap-1">
        {tasks.map((task) => {
          const step =
            task.kind === 'work'
              ? steps.find((each) => each.id === task.id)
              : undefined;
          return (
            <li key={task.key} className="flex items-start gap-3">
              <span className="flex h-11 items-center">
                <StateMark state={task.state} label={words[task.state]} />
              </span>
              <div className="min-w-0 flex-1 leading-snug">
                {step ? (
                  <p className="py-2.5">{step.title}</p>
                ) : (
                  <Link
                    dir="auto"
                    href={hrefOf(program, task)}
                    className="block py-2.5 link"
                  >
                    {task.title}
                  </Link>
                )}
                <div className="-mt-1.5 text-base text-muted">
                  {step?.state === 'next' && <p>{step.description}</p>}
                  <p
                    className={
                      task.state === 'overdue'
                        ? 'font-semibold text-danger'
                        : ''
                    }
                  >
                    {dueWords(task)}
                  </p>
                </div>
              </div>
              {extendable(task) && (
                <div className="shrink-0 print:hidden">
                  <TextButton
                    aria-label={`Extend: ${task.title}`}
                    onClick={() => setExtending(task)}
                  >
                    Extend
                  </TextButton>
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {group && !group.ended && (
        <p className="mt-3 text-base text-muted">
          {!own && (
            <>
              In the class <bdi>{group.name}</bdi>.{' '}
            </>
          )}
          Each day ends at midnight in {own ? 'your' : 'the student’s'} time
          zone, {zone.replaceAll('_', ' ')}.
        </p>
      )}
      {extending && onChange && (
        <ExtensionDialog
          enrolment={id}
          name={fullName}
          task={extending}
          onChange={onChange}
          onClose={() => setExtending(undefined)}
        />
      )}
    </details>
  );
}

import 'server-only';
import { entriesOf } from '@/lib/features/lessons/reading';
import { enrolmentId } from '@/lib/features/studies/enrolment';
import { enrolmentsOf } from '@/lib/features/studies/lists';
import type { Plan } from '@/lib/features/studies/plan';
import { changePlan, planOf } from '@/lib/features/studies/plans';
import { isAdmitted, isStudying } from '@/lib/features/studies/roll';
import { enrolmentFor } from '@/lib/features/studies/store';
import { type Held, progressIn, termsIn } from '@/lib/features/studies/terms';
import { readContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { classView } from './reading';
import { classes } from './records';
import type { Class, Course } from './schema';
import { nextOf, type Standing, type Task, tasksOf } from './timetable';
import { dueWords, hrefOf } from './wording';

const MOST_IN_A_WEEK = 5;

interface Setting extends Pick<Standing, 'entries'> {
  plan: Plan;
  group?: Class | null;
  /** The church's, which serves until the student's browser has named its own. */
  zone: string;
}

export function standingIn(
  enrolment: Held,
  { entries, plan, group, zone }: Setting,
): Standing {
  return {
    entries,
    plan,
    steps: termsIn(enrolment).steps,
    progress: progressIn(enrolment),
    start: group && !group.ended ? group.start : null,
    zone: plan.zone || zone,
    handedAt: enrolment.history.findLast(({ type }) => type === 'handed-in')
      ?.at,
  };
}

export async function readStanding(
  enrolment: Held,
): Promise<Standing & { group: Class | null }> {
  const [plan, entries, { community }] = await Promise.all([
    planOf(enrolment),
    entriesOf(enrolment.program),
    readContent(),
  ]);
  const group = await classes.read(plan.classId);
  return {
    ...standingIn(enrolment, {
      entries,
      plan,
      group,
      zone: community.timeZone,
    }),
    group,
  };
}

export async function courseFor(actor: Actor, id: string): Promise<Course> {
  const standing = await readStanding(await enrolmentFor(actor, id));
  const { progress, group, zone } = standing;
  if (!isAdmitted(progress.stage))
    return { tasks: [], next: null, class: null, zone };
  const tasks = tasksOf(standing, Date.now());
  return {
    tasks,
    next: nextOf(tasks, progress),
    class: group && (await classView(group)),
    zone,
  };
}

export async function setZone(
  actor: Actor,
  program: string,
  zone: string,
): Promise<void> {
  const enrolment = await enrolmentFor(actor, enrolmentId(program, actor.uid));
  await changePlan(enrolment, (plan) =>
    plan.zone === zone ? null : { fields: { zone } },
  );
}

/** Empty unless they are studying. */
export async function tasksIn(enrolment?: Held): Promise<Task[]> {
  return enrolment && isStudying(progressIn(enrolment).stage)
    ? tasksOf(await readStanding(enrolment), Date.now())
    : [];
}

/** What is overdue or due within a week, earliest first. */
export async function dueSoon(
  actor: Actor,
): Promise<{ href: string; title: string; detail: string }[]> {
  const lists = await Promise.all(
    (await enrolmentsOf(actor)).map(async (enrolment) =>
      (await tasksIn(enrolment)).map((task) => ({ enrolment, task })),
    ),
  );
  return lists
    .flat()
    .filter(({ task }) => task.due && ['due', 'overdue'].includes(task.state))
    .sort((a, b) => String(a.task.due).localeCompare(String(b.task.due)))
    .slice(0, MOST_IN_A_WEEK)
    .map(({ enrolment, task }) => ({
      href: hrefOf(enrolment.program, task),
      title: task.title,
      detail: `${dueWords(task)}. ${termsIn(enrolment).name}.`,
    }));
}

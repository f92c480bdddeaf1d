import 'server-only';
import { standingIn } from '@/lib/features/classes/course';
import { runningClasses } from '@/lib/features/classes/reading';
import { type Task, tasksOf } from '@/lib/features/classes/timetable';
import { outlines } from '@/lib/features/lessons/records';
import type { Stage } from '@/lib/features/studies/machine';
import { planFrom } from '@/lib/features/studies/plans';
import { studyPlans } from '@/lib/features/studies/records';
import {
  isAdmitted,
  MOST_ON_ROLL,
  nameIn,
  wholeRoll,
} from '@/lib/features/studies/roll';
import { progressIn, termsIn } from '@/lib/features/studies/terms';
import { readContent } from '@/lib/platform/content/read';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import { membersWith } from '@/lib/platform/identity/standing';
import { MENTORING_LIMITS } from './limits';
import { everyTeacher, mentorOf } from './mentors';
import type { Grid, GridPart, GridRow } from './schema';

const SILENT_MS = MENTORING_LIMITS.silentDays * 86_400_000;

const OWED: Partial<Record<Stage, string>> = {
  applied: 'Application',
  reading: 'Work to read',
  finished: 'Certificate',
};

const { compare } = new Intl.Collator('en');

const urgency = ({ owed, overdue, silent }: GridRow): number =>
  (owed.length > 0 ? 4 : 0) + (silent ? 2 : 0) + (overdue > 0 ? 1 : 0);

/** Students who applied under other terms have other work, so each adds the columns that it lacks. */
function cellsIn({ columns }: GridPart, tasks: Task[]): GridRow['cells'] {
  for (const { key, kind, title } of tasks)
    if (!columns.some((column) => column.key === key))
      columns.push({ key, kind, title });
  return columns.map((column) => {
    const task = tasks.find(({ key }) => key === column.key);
    return task ? { state: task.state, due: task.due } : null;
  });
}

/**
 * Everyone on whom either side is waiting, by program. It takes two rounds of reads however many they are.
 * A teacher's own records are left out.
 */
export async function gridFor(actor: Actor): Promise<Grid> {
  requireFaculty(actor);
  const [{ roll, more }, asking, groups, teachers, suspended, content] =
    await Promise.all([
      wholeRoll(),
      studyPlans.page('asking', { limit: MOST_ON_ROLL }),
      runningClasses(),
      everyTeacher(),
      membersWith('status', 'suspended'),
      readContent(),
    ]);
  const current = roll.filter(
    (each) =>
      each.student !== actor.uid &&
      (progressIn(each).turn || asking.items.some(({ id }) => id === each.id)),
  );
  const [stored, written] = await Promise.all([
    studyPlans.readMany(current.map(({ id }) => id)),
    outlines.readMany([...new Set(current.map(({ program }) => program))]),
  ]);
  const plans = new Map(stored.map((plan) => [plan.id, plan]));
  const parts = new Map<string, GridPart>();
  const now = Date.now();

  for (const enrolment of current) {
    const { id, program, student, history } = enrolment;
    const { name } =
      content.programs.find((each) => each.id === program) ??
      termsIn(enrolment);
    const part = parts.get(program) ?? { program, name, columns: [], rows: [] };
    parts.set(program, part);

    const plan = plans.get(id) ?? planFrom(enrolment);
    const group = groups.find((each) => each.id === plan.classId);
    const entries = written.find((each) => each.id === program)?.entries ?? [];
    const standing = standingIn(enrolment, {
      entries,
      plan,
      group,
      zone: content.community.timeZone,
    });
    const { stage, turn, since } = standing.progress;
    const tasks = isAdmitted(stage) ? tasksOf(standing, now) : [];
    const lastHeard = Math.max(
      plan.activeAt,
      history.findLast(({ by }) => by === student)?.at ?? 0,
    );
    // Time spent waiting for us, or for the class to start, is not silence.
    const quietSince = Math.max(
      lastHeard,
      since,
      group ? Date.parse(group.start) : 0,
    );
    part.rows.push({
      id,
      name: nameIn(enrolment),
      stage,
      className: group?.name ?? '',
      mentor: mentorOf(enrolment, plan, teachers),
      suspended: suspended.some(({ uid }) => uid === student),
      owed: [OWED[stage] ?? [], plan.askedAt ? 'Message' : []].flat(),
      overdue: tasks.filter(({ state }) => state === 'overdue').length,
      silent:
        turn === 'student' && !plan.askedAt && now - quietSince >= SILENT_MS,
      lastHeard,
      cells: cellsIn(part, tasks),
    });
  }

  for (const { rows } of parts.values())
    rows.sort((a, b) => urgency(b) - urgency(a) || compare(a.name, b.name));
  return {
    parts: [...parts.values()].sort((a, b) => compare(a.name, b.name)),
    more,
  };
}

import 'server-only';
import { enrolmentId } from '@/lib/features/studies/enrolment';
import { changePlan } from '@/lib/features/studies/plans';
import { isAdmitted, readRoll } from '@/lib/features/studies/roll';
import { type Held, progressIn } from '@/lib/features/studies/terms';
import { readContent } from '@/lib/platform/content/read';
import { type Actor, hasRole } from '@/lib/platform/identity/schema';
import { nudge } from '@/lib/platform/nudges/nudge';
import { AppError, found } from '@/lib/shared/errors';
import type { Entry } from './outline';
import { lessons, outlines } from './records';
import { lessonKey, type LessonView } from './schema';

export const NO_LESSON = 'There is no such lesson. It may have been removed.';

export const entriesOf = async (program: string): Promise<Entry[]> =>
  (await outlines.read(program))?.entries ?? [];

async function admission(actor: Actor, program: string): Promise<Held | null> {
  const [own] = await readRoll([enrolmentId(program, actor.uid)]);
  return own && isAdmitted(progressIn(own).stage) ? own : null;
}

const notAStudent = (): AppError =>
  new AppError(
    'forbidden',
    'Lessons are for the students of their program, and the faculty.',
  );

/** The one gate to a lesson and its files. */
export async function lessonFor(
  actor: Actor,
  program: string,
  id: string,
): Promise<LessonView> {
  const teaches = hasRole(actor, 'faculty');
  const own = await admission(actor, program);
  if (!teaches && !own) throw notAStudent();
  const [entries, lesson, { programs }] = await Promise.all([
    entriesOf(program),
    lessons.read(lessonKey(program, id)),
    readContent(),
  ]);
  const { kind, ...entry } = found(
    entries.find(
      (each) =>
        each.kind === 'lesson' && each.id === id && (teaches || !each.draft),
    ),
    NO_LESSON,
  );
  return {
    ...found(lesson, NO_LESSON),
    ...entry,
    programName: programs.find((each) => each.id === program)?.name ?? program,
    enrolment: own?.id ?? null,
  };
}

/** On the plan of whoever asks, so nobody can name another's. */
export async function markLesson(
  actor: Actor,
  program: string,
  id: string,
  done: boolean,
): Promise<void> {
  const own = await admission(actor, program);
  if (!own) throw notAStudent();
  const entry = (await entriesOf(program)).find(
    (each) => each.kind === 'lesson' && each.id === id && !each.draft,
  );
  found(entry, NO_LESSON);
  await changePlan(own, (plan) => {
    if (plan.done.includes(id) === done) return null;
    const others = plan.done.filter((each) => each !== id);
    return {
      fields: { done: done ? [...others, id] : others, activeAt: Date.now() },
    };
  });
  await nudge(actor.uid);
}

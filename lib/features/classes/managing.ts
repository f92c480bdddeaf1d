import 'server-only';
import { programToTeach } from '@/lib/features/lessons/writing';
import { peopleOf } from '@/lib/features/rooms/seats';
import { dropPlansOfLeavers } from '@/lib/features/studies/plans';
import { studyPlans } from '@/lib/features/studies/records';
import {
  isStudying,
  nameIn,
  readRoll,
  wholeRoll,
} from '@/lib/features/studies/roll';
import { progressIn } from '@/lib/features/studies/terms';
import { readAccounts } from '@/lib/firebase/accounts';
import { withLock } from '@/lib/firebase/lock';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import { nudgeMembers } from '@/lib/platform/nudges/nudge';
import { emit } from '@/lib/platform/records/sequel';
import { AppError, found } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { seatingClass } from './jobs';
import { CLASS_LIMITS } from './limits';
import { classNotice } from './notices';
import { classView, NO_CLASS, plansIn, roomOf, studentsIn } from './reading';
import { classes } from './records';
import { furnishRoom, reseat } from './room';
import {
  type Candidate,
  type Class,
  type Classmate,
  type ClassSave,
  FULL,
  type ManagedClass,
} from './schema';

const PAGE = 10;
/** As many as Auth answers for at once. */
const ACCOUNTS_AT_ONCE = 100;

const byName = (a: Classmate, b: Classmate): number =>
  a.name.localeCompare(b.name);

async function managed(actor: Actor, stored: Class): Promise<ManagedClass> {
  const [view, students, seated] = await Promise.all([
    classView(stored),
    studentsIn(stored.id),
    peopleOf(roomOf(stored.id)),
  ]);
  return {
    ...view,
    students: students
      .map((each) => ({ id: each.id, name: nameIn(each) }))
      .sort(byName),
    seated: seated.includes(actor.uid),
  };
}

/** Latest start first. */
export async function classPage(
  actor: Actor,
  { after, id }: { after?: string; id?: string },
): Promise<Paged<ManagedClass>> {
  requireFaculty(actor);
  const { items, next } = id
    ? { items: await classes.readMany([id]), next: null }
    : await classes.page('latest', { after, limit: PAGE });
  return {
    items: await Promise.all(items.map((each) => managed(actor, each))),
    next,
  };
}

/** Those who are studying in a program. */
export async function candidatesFor(
  actor: Actor,
  program: string,
): Promise<Candidate[]> {
  requireFaculty(actor);
  const students = (await wholeRoll()).roll.filter(
    (each) => each.program === program && isStudying(progressIn(each).stage),
  );
  const plans = await studyPlans.readMany(students.map(({ id }) => id));
  const candidates: Candidate[] = [];
  for (let from = 0; from < students.length; from += ACCOUNTS_AT_ONCE) {
    const some = students.slice(from, from + ACCOUNTS_AT_ONCE);
    const accounts = await readAccounts(some.map(({ student }) => student));
    for (const each of some)
      candidates.push({
        id: each.id,
        name: nameIn(each),
        email: accounts.get(each.student)?.email ?? '',
        classId: plans.find(({ id }) => id === each.id)?.classId ?? '',
      });
  }
  return candidates.sort(byName);
}

export async function saveClass(
  actor: Actor,
  id: string,
  { added, removed, basedOn, ...fields }: ClassSave,
): Promise<{ updatedAt: number }> {
  const { program, name, start } = fields;
  await programToTeach(actor, program);
  // One lock for all, since a student can be moved from one class to another.
  return withLock('classes', async () => {
    const [before, plans] = await Promise.all([classes.read(id), plansIn(id)]);
    const leaving = plans.filter((plan) => removed.includes(plan.id));
    const wanted = [...new Set(added)].filter(
      (each) => !plans.some((plan) => plan.id === each),
    );
    const same =
      before &&
      JSON.stringify({ ...before, ...fields }) === JSON.stringify(before);
    // A retry of a save that landed.
    if (same && leaving.length + wanted.length === 0)
      return { updatedAt: before.updatedAt };
    if (basedOn !== (before?.updatedAt ?? null))
      throw new AppError(
        'conflict',
        'This class was changed while you were editing it. Close this and open it again. What you typed is kept.',
      );
    if (before && before.program !== program)
      throw new AppError('invalid', 'A class cannot change its program.');

    const joining = (await readRoll(wanted)).filter(
      (each) => each.program === program && isStudying(progressIn(each).stage),
    );
    if (joining.length < wanted.length)
      throw new AppError(
        'invalid',
        'Someone you chose is not studying in this program now. Close this and open it again to see who is.',
      );
    if (plans.length - leaving.length + joining.length > CLASS_LIMITS.students)
      throw new AppError('invalid', FULL);

    const left = (await studyPlans.readMany(wanted)).flatMap(
      ({ classId }) => classId || [],
    );
    const updatedAt = Math.max(Date.now(), (before?.updatedAt ?? 0) + 1);
    const moved = before !== null && before.start !== start;
    await furnishRoom({ id, ...fields }, actor.uid);
    await classes.transact(id, () => ({
      writes: [
        classes.merging(id, {
          ...fields,
          updatedAt,
          startKey: `${start} ${id}`,
        }),
        ...leaving.map((plan) =>
          studyPlans.merging(plan.id, { classId: '', extensions: [] }),
        ),
        ...joining.map(({ id: record, student }) =>
          studyPlans.merging(record, {
            program,
            student,
            classId: id,
            joinedAt: updatedAt,
          }),
        ),
      ],
      sequels: [
        ...[...new Set([id, ...left])].map((each) => seatingClass.after(each)),
        ...(moved || joining.length > 0
          ? [classNotice.tell({ id, since: moved ? 0 : updatedAt })]
          : []),
        logLine(actor, `${before ? 'changed' : 'made'} the class “${name}”`),
      ],
    }));
    await dropPlansOfLeavers(joining);
    await nudgeMembers([...plans, ...joining].map(({ student }) => student));
    return { updatedAt };
  });
}

/** Any teacher can take a seat in a class's room. */
export async function joinRoom(actor: Actor, id: string): Promise<void> {
  requireFaculty(actor);
  const { name } = found(await classes.read(id), NO_CLASS);
  if ((await peopleOf(roomOf(id))).includes(actor.uid)) return;
  await reseat(id, actor.uid);
  await emit(logLine(actor, `joined the room of the class “${name}”`));
}

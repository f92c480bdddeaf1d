import 'server-only';
import { readMembers } from '@/lib/platform/identity/server';
import type { Commit } from '@/lib/platform/records/collection';
import type { Enrolment } from './enrolment';
import { type Plan, planSchema } from './plan';
import { studyPlans } from './records';

type Key = Pick<Enrolment, 'id' | 'program' | 'student'>;

/** An enrolment has a blank one until something is written in it. */
export const planFrom = (
  { id, program, student }: Key,
  stored?: unknown,
): Plan => planSchema.parse({ ...Object(stored), id, program, student });

export async function planOf(enrolment: Key): Promise<Plan> {
  return (await studyPlans.read(enrolment.id)) ?? planFrom(enrolment);
}

/** Those of these students whose deletion has begun. It may have passed what a teacher has just written about them. */
export async function leaversAmong<T extends Pick<Key, 'student'>>(
  records: T[],
): Promise<T[]> {
  const people = await readMembers(records.map(({ student }) => student));
  return records.filter(
    ({ student }) => (people.get(student)?.status ?? 'leaving') === 'leaving',
  );
}

export async function dropPlansOfLeavers(written: Key[]): Promise<void> {
  for (const { id } of await leaversAmong(written)) await studyPlans.delete(id);
}

interface Change extends Partial<Commit> {
  fields: Parameters<typeof studyPlans.merging>[1];
}

/** `decide` gives null to leave it. The caller checks who may. */
export async function changePlan(
  enrolment: Key,
  decide: (before: Plan) => Change | null,
): Promise<void> {
  const { id, program, student } = enrolment;
  await studyPlans.transact(id, (stored) => {
    const change = decide(planFrom(enrolment, stored));
    if (!change) return { writes: [] };
    const { fields, writes = [], sequels } = change;
    const own = studyPlans.merging(id, { ...fields, program, student });
    return { writes: [...writes, own], sequels };
  });
  await dropPlansOfLeavers([enrolment]);
}

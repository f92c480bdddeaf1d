import 'server-only';
import type { Enrolment } from '@/lib/features/studies/enrolment';
import type { Plan } from '@/lib/features/studies/plan';
import { membersWith } from '@/lib/platform/identity/standing';
import type { Teacher } from './schema';

/** The faculty and administrators who are in good standing. */
export async function everyTeacher(): Promise<Teacher[]> {
  const lists = await Promise.all(
    ['faculty', 'admin'].map((role) => membersWith('role', role)),
  );
  return lists
    .flat()
    .filter(({ status }) => status === 'active')
    .map(({ uid, displayName }) => ({ uid, name: displayName }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Whoever admitted the student, until another is chosen. Null once that person no longer teaches. */
export function mentorOf(
  { history }: Enrolment,
  plan: Plan,
  teachers: Teacher[],
): Teacher | null {
  const mentor =
    plan.mentor || history.findLast(({ type }) => type === 'admitted')?.by;
  return teachers.find(({ uid }) => uid === mentor) ?? null;
}

import 'server-only';
import * as z from 'zod';
import { enrolmentId } from '@/lib/features/studies/enrolment';
import { planOf } from '@/lib/features/studies/plans';
import { studyPlans } from '@/lib/features/studies/records';
import { hasApplied, readRoll } from '@/lib/features/studies/roll';
import { defineNotice } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';
import { everyTeacher, mentorOf } from './mentors';

// Neither repeats the words, which may be private, in an email.

const schema = z.object({ program: z.string() });

export const questionNotice = defineNotice({
  name: 'student-message',
  label: 'A student writes to me as their mentor',
  role: 'faculty',
  usual: 'email',
  schema,
  subject: ({ program }, student) => enrolmentId(program, student ?? ''),
  /** All the faculty, for a student who has no mentor. */
  async audience({ program }, student) {
    const [enrolment] = await readRoll([enrolmentId(program, student ?? '')]);
    if (!enrolment) return { items: [], next: null };
    const teachers = await everyTeacher();
    const mentor = mentorOf(enrolment, await planOf(enrolment), teachers);
    return {
      items: (mentor ? [mentor] : teachers).map(({ uid }) => uid),
      next: null,
    };
  },
  async word({ program }, _reader, student) {
    const plan =
      student && (await studyPlans.read(enrolmentId(program, student.uid)));
    if (!plan) return null;
    return {
      title: `${student.displayName} wrote to the faculty`,
      href: routes.enrolment(plan.id),
      seen: plan.askedAt === 0,
    };
  },
});

export const answerNotice = defineNotice({
  name: 'faculty-message',
  label: 'The faculty write to me',
  usual: 'email',
  offeredTo: hasApplied,
  schema,
  subject: ({ program }) => program,
  word: async () => ({
    title: 'The faculty have written to you',
    detail: 'Their message is under My Studies.',
    href: routes.studies,
  }),
});

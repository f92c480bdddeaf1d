import 'server-only';
import { changePlan, planOf } from '@/lib/features/studies/plans';
import { studyPlans } from '@/lib/features/studies/records';
import { nameIn, readRoll } from '@/lib/features/studies/roll';
import { enrolmentFor, enrolmentToJudge } from '@/lib/features/studies/store';
import { termsIn } from '@/lib/features/studies/terms';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { requireFaculty } from '@/lib/platform/identity/server';
import { nudge } from '@/lib/platform/nudges/nudge';
import { AppError } from '@/lib/shared/errors';
import type { Paged } from '@/lib/shared/paging';
import { sortKeyOf } from '@/lib/shared/time/sort-key';
import { everyTeacher, mentorOf } from './mentors';
import { answerNotice, questionNotice } from './notices';
import { studentMessages } from './records';
import { addRemark, remarksOn } from './remarks';
import type { Mentoring, Question, Sending, ShownRemark } from './schema';

const ANSWERED = { askedAt: 0, askedKey: null };

/** Newest first. */
export async function threadFor(
  actor: Actor,
  id: string,
  after?: string,
): Promise<Paged<ShownRemark>> {
  await enrolmentFor(actor, id);
  return remarksOn(studentMessages, actor, id, after);
}

export async function sendMessage(
  actor: Actor,
  id: string,
  sending: Sending,
): Promise<void> {
  const enrolment = await enrolmentFor(actor, id);
  const { program, student, history } = enrolment;
  if (history.length === 0)
    throw new AppError('conflict', 'Send your application first.');
  await addRemark(studentMessages, actor, enrolment, sending, (key, message) =>
    changePlan(enrolment, (plan) => {
      const writes = [studentMessages.merging(key, message)];
      if (actor.uid !== student)
        return {
          writes,
          fields: ANSWERED,
          sequels: [answerNotice.tell({ program }, { to: student })],
        };
      const askedAt = plan.askedAt || message.at;
      return {
        writes,
        fields: {
          activeAt: message.at,
          askedAt,
          askedKey: sortKeyOf(askedAt, id),
        },
        sequels: [questionNotice.tell({ program }, { about: student })],
      };
    }),
  );
  await nudge(student);
}

/** For a message that needs no answer, such as thanks. */
export async function settleThread(
  actor: Actor,
  id: string,
  seen: number,
): Promise<void> {
  const enrolment = await enrolmentToJudge(actor, id);
  const { items } = await studentMessages.page('on', {
    enrolment: id,
    limit: 1,
  });
  if (items.some(({ at }) => at > seen))
    throw new AppError(
      'conflict',
      'There is a newer message. Please read it first.',
    );
  await changePlan(enrolment, ({ askedAt }) =>
    askedAt ? { fields: ANSWERED } : null,
  );
  await nudge(enrolment.student);
}

/** Longest waiting first. A teacher's own are left out. */
export async function openQuestions(
  actor: Actor,
  after?: string,
): Promise<Paged<Question>> {
  requireFaculty(actor);
  const { items, next } = await studyPlans.page('asking', { after });
  const roll = await readRoll(items.map(({ id }) => id));
  return {
    items: items.flatMap(({ id, askedAt }) => {
      const enrolment = roll.find(
        (each) => each.id === id && each.student !== actor.uid,
      );
      return enrolment
        ? {
            id,
            name: nameIn(enrolment),
            programName: termsIn(enrolment).name,
            since: askedAt,
          }
        : [];
    }),
    next,
  };
}

export async function mentoringOf(
  actor: Actor,
  id: string,
): Promise<Mentoring> {
  const enrolment = await enrolmentFor(actor, id);
  const { student } = enrolment;
  const [plan, teachers] = await Promise.all([
    planOf(enrolment),
    everyTeacher(),
  ]);
  return {
    mentor: mentorOf(enrolment, plan, teachers),
    teachers:
      actor.uid === student
        ? []
        : teachers.filter(({ uid }) => uid !== student),
    waiting: plan.askedAt > 0,
  };
}

export async function setMentor(
  actor: Actor,
  id: string,
  mentor: string,
): Promise<void> {
  const enrolment = await enrolmentToJudge(actor, id);
  const { program, student } = enrolment;
  if (
    mentor === student ||
    !(await everyTeacher()).some(({ uid }) => uid === mentor)
  )
    throw new AppError(
      'invalid',
      'A mentor must be one of the faculty, and not the student.',
    );
  await changePlan(enrolment, (plan) =>
    plan.mentor === mentor
      ? null
      : {
          fields: { mentor },
          sequels: [
            logLine(actor, 'chose a mentor for {member}', student),
            ...(plan.askedAt
              ? [
                  questionNotice.tell(
                    { program },
                    { to: mentor, about: student },
                  ),
                ]
              : []),
          ],
        },
  );
  await nudge(student);
}

import 'server-only';
import * as z from 'zod';
import { enrolmentId } from '@/lib/features/studies/enrolment';
import { changePlan } from '@/lib/features/studies/plans';
import { defineJob } from '@/lib/platform/jobs/job';
import { HOUR_MS } from '@/lib/shared/time/lengths';
import { idSchema } from '@/lib/shared/validate';
import { classes } from './records';
import { remindStudents } from './reminders';
import { reseat } from './room';

export const seatingClass = defineJob({
  name: 'seat-class',
  schema: idSchema,
  title: () => 'Letting a class into its room',
  run: async (id) => void (await reseat(id)),
});

/** Follows a withdrawal. Someone who returns must not find the old class's dates overdue. */
export const leavingClass = defineJob({
  name: 'leave-class',
  schema: idSchema,
  title: () => 'Taking a student who withdrew out of their class',
  async run(program, { member: student }) {
    if (!student) return;
    await changePlan(
      { id: enrolmentId(program, student), program, student },
      ({ classId }) =>
        classId
          ? {
              fields: { classId: '', extensions: [] },
              sequels: [seatingClass.after(classId)],
            }
          : null,
    );
  },
});

export const checkingSeats = defineJob({
  name: 'check-class-seats',
  schema: z.string().nullable(),
  everyMs: 24 * HOUR_MS,
  title: () => 'Taking former teachers out of the classes’ rooms',
  async run(after) {
    const { items, next } = await classes.page('latest', {
      after: after ?? undefined,
      limit: 10,
    });
    for (const { id } of items) await reseat(id);
    return next ?? undefined;
  },
});

export const remindingStudents = defineJob({
  name: 'remind-students',
  schema: z.literal('more').nullable(),
  everyMs: HOUR_MS,
  title: () => 'Reminding students of what is due',
  run: async () => ((await remindStudents()) ? undefined : ('more' as const)),
});

import * as z from 'zod';
import type { Task } from '@/lib/features/classes/timetable';
import type { Stage } from '@/lib/features/studies/machine';
import { idSchema, textSchema } from '@/lib/shared/validate';
import { MENTORING_LIMITS } from './limits';

/** A message in a student's thread, or a note about them. */
export const remarkSchema = z.object({
  id: z.string(),
  enrolment: z.string(),
  student: idSchema,
  by: idSchema,
  text: z.string(),
  at: z.number().min(0).max(1e14),
});

export type Remark = z.output<typeof remarkSchema>;

export const sendingSchema = z.strictObject({
  id: idSchema,
  text: textSchema('The text', MENTORING_LIMITS.text).min(
    1,
    'Write something first.',
  ),
});

export type Sending = z.output<typeof sendingSchema>;

export const mentorSchema = z.strictObject({
  mentor: z.string().regex(/^[\w-]{1,128}$/, 'Choose a mentor.'),
});

/** `seen` is the time of the newest message that the teacher was looking at. */
export const settlingSchema = z.strictObject({ seen: z.number() });

export interface ShownRemark extends Pick<Remark, 'id' | 'text' | 'at'> {
  name: string;
  mine: boolean;
}

export interface Teacher {
  uid: string;
  name: string;
}

export interface Mentoring {
  mentor: Teacher | null;
  /** Those who could be. The student is not told. */
  teachers: Teacher[];
  /** The student's last message has had no answer. */
  waiting: boolean;
}

export interface Question {
  /** Of the enrolment. */
  id: string;
  name: string;
  programName: string;
  since: number;
}

export interface GridRow {
  /** Of the enrolment. */
  id: string;
  name: string;
  stage: Stage;
  className: string;
  mentor: Teacher | null;
  suspended: boolean;
  /** What the faculty owe them, in a word or two each. */
  owed: string[];
  overdue: number;
  silent: boolean;
  lastHeard: number;
  /** By column. Null where the student has no such lesson or work. */
  cells: (Pick<Task, 'state' | 'due'> | null)[];
}

export interface GridPart {
  program: string;
  name: string;
  columns: Pick<Task, 'key' | 'kind' | 'title'>[];
  /** Those who need the faculty most come first. */
  rows: GridRow[];
}

export interface Grid {
  parts: GridPart[];
  /** There are older records than could be read. */
  more: boolean;
}

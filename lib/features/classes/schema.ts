import * as z from 'zod';
import { ROOM_LIMITS } from '@/lib/features/chat/limits';
import type { EventView } from '@/lib/features/events/event';
import { itemSchema } from '@/lib/features/lessons/schema';
import { isZone } from '@/lib/shared/time/zone';
import { idSchema, lineSchema } from '@/lib/shared/validate';
import { CLASS_LIMITS } from './limits';
import type { Task } from './timetable';

const day = (error: string): z.ZodType<string, string> =>
  z.iso.date(error).regex(/^20\d\d/, error);

/** `classes/{id}`. Each student's plan names their class. */
export const classSchema = z.object({
  id: idSchema,
  name: z.string(),
  program: idSchema,
  start: day(''),
  /** Its due dates no longer apply, and its room is archived. */
  ended: z.boolean().catch(false),
  /** The link is kept here, because all of an event is public or open to every member. */
  meetings: z
    .array(
      z.object({
        id: idSchema,
        joinUrl: z
          .string()
          .regex(/^https?:/)
          .catch(''),
      }),
    )
    .catch([]),
  updatedAt: z.number().min(0).max(1e14).catch(0),
});

export type Class = z.output<typeof classSchema>;

export const FULL = `A class can have ${CLASS_LIMITS.students} students.`;
const enrolments = z
  .array(idSchema)
  .max(CLASS_LIMITS.students, FULL)
  .default([]);

export const classSaveSchema = z.object({
  name: lineSchema('The name', ROOM_LIMITS.name),
  program: idSchema,
  start: day('Choose the start date.'),
  ended: z.boolean().default(false),
  /** Students are sent as changes, so that a form which comes back later undoes nobody else's. */
  added: enrolments,
  removed: enrolments,
  basedOn: z.number().nullable().default(null),
});

export type ClassSave = z.output<typeof classSaveSchema>;

export const extensionSchema = z.strictObject({
  item: itemSchema,
  /** Null takes the extension back. */
  day: day('Choose the new date.').nullable(),
});

export type Extension = z.output<typeof extensionSchema>;

export const joiningSchema = z.strictObject({ seated: z.literal(true) });

export const zoneSchema = z.strictObject({
  zone: z
    .string()
    .max(100)
    .refine(isZone, 'Name a time zone, such as America/Chicago.'),
});

export const programQuerySchema = z.object({ program: idSchema });

/** An event, under the meeting's id and with its link. */
export interface Meeting extends EventView {
  href: string;
}

export interface ClassView extends Omit<Class, 'meetings'> {
  room: string;
  meetings: Meeting[];
}

export interface Classmate {
  /** Of the enrolment. */
  id: string;
  name: string;
}

export interface ManagedClass extends ClassView {
  students: Classmate[];
  /** The teacher who asks is in its room. */
  seated: boolean;
}

export interface Candidate extends Classmate {
  email: string;
  classId: string;
}

/** One student's lessons, work and class. */
export interface Course {
  tasks: Task[];
  next: Task | null;
  class: ClassView | null;
  /** In which their days end. */
  zone: string;
}

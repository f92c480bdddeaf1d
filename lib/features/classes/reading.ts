import 'server-only';
import { createHash } from 'node:crypto';
import { viewOf } from '@/lib/features/events/published';
import { events } from '@/lib/features/events/records';
import type { Plan } from '@/lib/features/studies/plan';
import { studyPlans } from '@/lib/features/studies/records';
import { isAdmitted, readRoll } from '@/lib/features/studies/roll';
import { type Held, progressIn } from '@/lib/features/studies/terms';
import { routes } from '@/lib/shared/routes';
import { CLASS_LIMITS } from './limits';
import { classes } from './records';
import type { Class, ClassView } from './schema';

// The caller checks who may.

export const NO_CLASS = 'There is no such class.';

/** A year of a weekly meeting. */
const DATES_SHOWN = 53;

/** No id that a teacher chooses can name another room or event. */
const digest = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 24);

export const roomOf = (id: string): string => `class-${digest(id)}`;

export const eventOf = (id: string, meeting: string): string =>
  `class-${digest(`${id}/${meeting}`)}`;

export async function runningClasses(): Promise<Class[]> {
  return (
    await classes.page('running', { ended: false, limit: CLASS_LIMITS.classes })
  ).items;
}

export async function plansIn(classId: string): Promise<Plan[]> {
  return (
    await studyPlans.page('inClass', { classId, limit: CLASS_LIMITS.students })
  ).items;
}

export async function studentsIn(classId: string): Promise<Held[]> {
  const roll = await readRoll((await plansIn(classId)).map(({ id }) => id));
  return roll.filter((each) => isAdmitted(progressIn(each).stage));
}

export async function classView({
  meetings,
  ...stored
}: Class): Promise<ClassView> {
  const held = await events.readMany(
    meetings.map(({ id }) => eventOf(stored.id, id)),
  );
  return {
    ...stored,
    room: routes.room(roomOf(stored.id)),
    meetings: meetings
      .flatMap((meeting) => {
        // An editor may have deleted it.
        const event = held.find(
          ({ id }) => id === eventOf(stored.id, meeting.id),
        );
        if (!event) return [];
        const joinUrl = meeting.joinUrl || event.joinUrl;
        return {
          ...viewOf(event, DATES_SHOWN),
          id: meeting.id,
          joinUrl,
          href: routes.event(event.id),
        };
      })
      .sort((a, b) => Date.parse(a.shown.start) - Date.parse(b.shown.start)),
  };
}

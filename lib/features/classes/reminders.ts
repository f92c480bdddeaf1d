import 'server-only';
import { keyOf } from '@/lib/features/lessons/outline';
import { outlines } from '@/lib/features/lessons/records';
import type { Plan } from '@/lib/features/studies/plan';
import { changePlan } from '@/lib/features/studies/plans';
import { studyPlans } from '@/lib/features/studies/records';
import {
  isStudying,
  MOST_ON_ROLL,
  readRoll,
} from '@/lib/features/studies/roll';
import { currentContent } from '@/lib/platform/content/read';
import { standingIn } from './course';
import { addDays, clockIn } from './days';
import { CLASS_LIMITS } from './limits';
import { dueNotice } from './notices';
import { plansIn, runningClasses } from './reading';
import { isTimeToRemind, tasksOf } from './timetable';

/** Well within a job's lease. */
const SHIFT_MS = 10_000;

type Dated = Plan['reminded'][number];

const wasReminded = ({ reminded }: Plan, { item, day }: Dated): boolean =>
  reminded.some((each) => each.item === item && each.day === day);

/** Marks each date in the same commit as its notice. False if there was no time for all. */
export async function remindStudents(): Promise<boolean> {
  const groups = await runningClasses();
  if (groups.length === 0) return true;
  const [now, stopAt] = [Date.now(), performance.now() + SHIFT_MS];
  const [stored, { community }] = await Promise.all([
    outlines.readMany([...new Set(groups.map(({ program }) => program))]),
    currentContent(),
  ]);
  // A day either way covers every zone.
  const first = addDays(clockIn('UTC', now).day, -1);
  const last = addDays(first, CLASS_LIMITS.remindDaysBefore + 2);
  const extended = await studyPlans.page('extended', {
    after: first,
    limit: MOST_ON_ROLL,
  });

  for (const group of groups) {
    const entries =
      stored.find(({ id }) => id === group.program)?.entries ?? [];
    const near = entries
      .flatMap((entry) =>
        entry.dueDays === null
          ? []
          : { item: keyOf(entry), day: addDays(group.start, entry.dueDays) },
      )
      .filter(({ day }) => first <= day && day <= last);
    const plans =
      near.length > 0
        ? await plansIn(group.id)
        : extended.items.filter(({ classId }) => classId === group.id);
    const owed = plans.filter((plan) =>
      [...near, ...plan.extensions].some(
        (date) =>
          isTimeToRemind(date.day, plan.zone || community.timeZone, now) &&
          !wasReminded(plan, date),
      ),
    );

    for (const enrolment of await readRoll(owed.map(({ id }) => id))) {
      const { program, student } = enrolment;
      const datesIn = (plan: Plan): Dated[] => {
        const standing = standingIn(enrolment, {
          entries,
          plan,
          group,
          zone: community.timeZone,
        });
        if (plan.classId !== group.id || !isStudying(standing.progress.stage))
          return [];
        return tasksOf(standing, now)
          .flatMap(({ key, state, due }) =>
            state === 'due' && due && isTimeToRemind(due, standing.zone, now)
              ? { item: key, day: due }
              : [],
          )
          .filter((date) => !wasReminded(plan, date));
      };
      if (
        !owed.some(
          (plan) => plan.id === enrolment.id && datesIn(plan).length > 0,
        )
      )
        continue;
      if (performance.now() > stopAt) return false;
      await changePlan(enrolment, (plan) => {
        const dates = datesIn(plan);
        return {
          fields: {
            reminded: [
              ...plan.reminded.filter(({ day }) => day >= first),
              ...dates,
            ],
          },
          sequels: dates.map((date) =>
            dueNotice.tell({ ...date, program, news: 'near' }, { to: student }),
          ),
        };
      });
    }
  }
  return true;
}

import 'server-only';
import { changePlan } from '@/lib/features/studies/plans';
import { enrolmentToJudge } from '@/lib/features/studies/store';
import { logLine } from '@/lib/platform/audit/server';
import type { Actor } from '@/lib/platform/identity/schema';
import { nudge } from '@/lib/platform/nudges/nudge';
import { AppError, found } from '@/lib/shared/errors';
import { formatDay } from '@/lib/shared/time/format';
import { DAY_MS } from '@/lib/shared/time/lengths';
import { readStanding } from './course';
import { clockIn } from './days';
import { dueNotice } from './notices';
import type { Extension } from './schema';
import { tasksOf } from './timetable';

function refuse(day: string): never {
  throw new AppError('invalid', day, { day });
}

export async function extend(
  actor: Actor,
  id: string,
  { item, day }: Extension,
): Promise<void> {
  const enrolment = await enrolmentToJudge(actor, id);
  const { program, student } = enrolment;
  const standing = await readStanding(enrolment);
  if (!standing.start)
    throw new AppError(
      'conflict',
      'This student is in no class, so nothing is due.',
    );
  const usual = tasksOf(
    { ...standing, plan: { ...standing.plan, extensions: [] } },
    Date.now(),
  );
  const { title, due } = found(
    usual.find(({ key }) => key === item),
    'There is no such lesson or work.',
  );
  if (day && due && day <= due)
    refuse(`Choose a date after the class’s own, ${formatDay(due)}.`);
  if (day && day < clockIn(standing.zone, Date.now()).day)
    refuse('That date has passed.');
  if (
    day &&
    due &&
    Date.parse(day) > Math.max(Date.parse(due), Date.now()) + 731 * DAY_MS
  )
    refuse('That is more than two years on. Check the year.');

  await changePlan(enrolment, (plan) => {
    if (
      (plan.extensions.find((each) => each.item === item)?.day ?? null) === day
    )
      return null;
    const others = plan.extensions.filter((each) => each.item !== item);
    const extensions = day ? [...others, { item, day }] : others;
    const last = extensions
      .map((each) => each.day)
      .sort()
      .at(-1);
    return {
      fields: { extensions, extendedKey: last ? `${last} ${id}` : null },
      sequels: day
        ? [
            logLine(
              actor,
              `gave {member} until ${day} for “${title}”`,
              student,
            ),
            dueNotice.tell(
              { program, item, day, news: 'extended' },
              { to: student },
            ),
          ]
        : [
            logLine(
              actor,
              `took back the extension of {member} for “${title}”`,
              student,
            ),
          ],
    };
  });
  await nudge(student);
}

import 'server-only';
import * as z from 'zod';
import { enrolmentId } from '@/lib/features/studies/enrolment';
import { studyPlans } from '@/lib/features/studies/records';
import { hasApplied, readRoll } from '@/lib/features/studies/roll';
import { defineNotice } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';
import { formatDay } from '@/lib/shared/time/format';
import { tasksIn } from './course';
import { plansIn } from './reading';
import { classes } from './records';
import { hrefOf } from './wording';

export const dueNotice = defineNotice({
  name: 'due-date',
  label: 'A lesson or my written work is nearly due, or I am given longer',
  usual: 'email',
  offeredTo: hasApplied,
  schema: z.object({
    program: z.string(),
    item: z.string(),
    day: z.iso.date(),
    news: z.enum(['near', 'extended']),
  }),
  subject: ({ program, item, news }) => `${program} ${item} ${news}`,
  async word({ program, item, day, news }, { uid }) {
    const [enrolment] = await readRoll([enrolmentId(program, uid)]);
    const task = (await tasksIn(enrolment)).find(({ key }) => key === item);
    if (task?.due !== day) return null;
    return {
      title: `${news === 'near' ? 'Due' : 'Extended to'} ${formatDay(day)}: ${task.title}`,
      detail: 'You have until the end of that day, by your own clock.',
      href: hrefOf(program, task),
      seen: task.state === 'done' || task.state === 'waiting',
    };
  },
});

export const classNotice = defineNotice({
  name: 'class',
  label: 'I am put in a class, or its start is moved',
  usual: 'email',
  offeredTo: hasApplied,
  /** It goes to those who joined at `since` or later. */
  schema: z.object({ id: z.string(), since: z.number() }),
  subject: ({ id }) => id,
  audience: async ({ id, since }) => ({
    items: (await plansIn(id)).flatMap(({ student, joinedAt }) =>
      joinedAt >= since ? student : [],
    ),
    next: null,
  }),
  async word({ id }, { uid }) {
    const group = await classes.read(id);
    const plan =
      group && (await studyPlans.read(enrolmentId(group.program, uid)));
    if (!group || plan?.classId !== id) return null;
    return {
      title: `Your class: ${group.name}`,
      detail: `Its start date is ${formatDay(group.start)}. Its due dates, room and meetings are under My Studies.`,
      href: routes.studies,
    };
  },
});

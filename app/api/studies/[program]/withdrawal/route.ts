import { leavingClass } from '@/lib/features/classes/jobs';
import { actSchema } from '@/lib/features/studies/schema';
import { withdraw } from '@/lib/features/studies/study';
import { memberRoute } from '@/lib/platform/http/route';

export const POST = memberRoute(async ({ actor, id, body }) =>
  withdraw(
    actor,
    id('program'),
    (await body(actSchema)).id,
    leavingClass.after(id('program'), { member: actor.uid }),
  ),
);

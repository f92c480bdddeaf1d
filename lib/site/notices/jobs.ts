import 'server-only';
import * as z from 'zod';
import { defineJob } from '@/lib/platform/jobs/job';
import { listEvents } from '@/lib/platform/jobs/queues';
import { defineNotice } from '@/lib/platform/notices/kind';
import { emit } from '@/lib/platform/records/sequel';
import { LIMITS } from '@/lib/shared/limits';
import { routes } from '@/lib/shared/routes';
import { idSchema } from '@/lib/shared/validate';

export const failingNotice = defineNotice({
  name: 'failing',
  label: 'Some of the site’s work keeps failing',
  role: 'admin',
  usual: 'email',
  schema: idSchema,
  subject: (job) => job,
  async word(job) {
    const failing = await listEvents('failingKey', LIMITS.listPage);
    const found = failing.find(({ event }) => event.job === job);
    return found
      ? {
          title: 'Some of the site’s work keeps failing',
          detail: found.event.problem,
          href: routes.failingWork,
        }
      : null;
  },
});

/** Administrators hear of each kind of work once a day. So a notice that itself cannot be sent sets off no other. */
export const watchingWork = defineJob({
  name: 'watch-work',
  schema: z.null(),
  everyMs: 10 * 60_000,
  title: () => 'Looking for work that keeps failing',
  async run() {
    const day = new Date(Date.now()).toISOString().slice(0, 10);
    const failing = await listEvents('failingKey', LIMITS.listPage);
    const jobs = new Set(failing.map(({ event }) => event.job));
    jobs.delete(failingNotice.name);
    for (const job of jobs)
      if (idSchema.safeParse(job).success)
        await emit(failingNotice.tell(job, { id: `failing-${job}-${day}` }));
  },
});

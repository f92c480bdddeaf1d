import * as z from 'zod';
import { defineNotice } from '@/lib/platform/notices/kind';
import { routes } from '@/lib/shared/routes';
import { readState, stoppage } from './state';

export const backupFailed = defineNotice({
  name: 'backup-failed',
  label: 'A backup fails',
  role: 'admin',
  usual: 'email',
  urgent: true,
  schema: z.null(),
  subject: () => 'backup',
  word: async () => ({
    title: 'A backup of the site failed',
    detail: 'The site will try again every hour.',
    href: routes.backups,
    seen: !(await readState()).problem,
  }),
});

/** Urgent, so it is sent by the request that notices, with no sweep. */
export const jobsStopped = defineNotice({
  name: 'jobs-stopped',
  label: 'The site’s scheduled work stops',
  role: 'admin',
  usual: 'email',
  urgent: true,
  schema: z.null(),
  subject: () => 'jobs',
  word: async () => ({
    title: 'The site’s scheduled work has stopped',
    detail:
      'Backups, reminders and some emails wait until it runs again. Ask whoever looks after the site to check Cloud Scheduler.',
    href: routes.backups,
    seen: !(await stoppage()),
  }),
});

import type { Work } from '@/lib/platform/jobs/runner';
import type { JobEvent } from '@/lib/platform/jobs/schema';
import { nightlyBackup } from '@/lib/site/backups/nightly';
import { sendingNotices, stuckNotices } from '@/lib/site/notices/sending';
import { pruningNotices } from '@/lib/site/notices/upkeep';
import { JOBS } from '@/lib/site/records';
import { beginWeeklyLetter, weeklyMailing } from '@/lib/site/week/jobs';
import { unusedPictures } from './unused-pictures';

export const WORK: Work[] = [
  ...JOBS,
  unusedPictures,
  beginWeeklyLetter,
  weeklyMailing,
  nightlyBackup,
  sendingNotices,
  stuckNotices,
  pruningNotices,
];

export const workOf = ({ job }: JobEvent): Work | undefined =>
  WORK.find(({ name }) => name === job);

import type { Work } from '@/lib/platform/jobs/runner';
import type { JobEvent } from '@/lib/platform/jobs/schema';
import { JOBS } from '@/lib/site/records';
import { unusedPictures } from './unused-pictures';

export const WORK: Work[] = [...JOBS, unusedPictures];

export const workOf = ({ job }: JobEvent): Work | undefined =>
  WORK.find(({ name }) => name === job);

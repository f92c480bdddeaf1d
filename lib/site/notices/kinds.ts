import type { Job } from '@/lib/platform/jobs/job';
import type { NoticeJob } from '@/lib/platform/notices/kind';
import { JOBS } from '@/lib/site/records';

const isNotice = (job: Job): job is NoticeJob => 'notice' in job;

export const NOTICE_JOBS = JOBS.filter(isNotice);
export const KINDS = NOTICE_JOBS.map(({ notice }) => notice);

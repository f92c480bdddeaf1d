import 'server-only';
import { settings } from '@/lib/platform/config/server';
import { isDue } from '@/lib/platform/jobs/runner';
import { emailingPost } from './jobs';

const MOST_AT_ONCE = 5;

/** Begins the emails of posts that have just appeared. It never fails. */
export const emailPublished = (): Promise<void> =>
  emailingPost.hurry(MOST_AT_ONCE, isDue);

/** For the requests that publish scheduled posts on a site that has no scheduler. */
export async function emailOverdue(): Promise<void> {
  if (!settings().jobsSecret) await emailPublished();
}

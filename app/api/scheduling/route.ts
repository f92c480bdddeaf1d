import { publishOverdue } from '@/lib/features/blog/schedule';
import { settings } from '@/lib/platform/config/server';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(async () => {
  await publishOverdue();
  return { punctual: Boolean(settings().jobsSecret) };
});

import { emailOverdue } from '@/lib/features/announcements/posts';
import { publishOverdue } from '@/lib/features/blog/schedule';
import { memberRoute } from '@/lib/platform/http/route';
import { attentionOf } from '@/lib/site/attention/server';
import { watchJobs } from '@/lib/site/backups/status';
import { sendOverdue } from '@/lib/site/notices/sending';

export const GET = memberRoute(async ({ actor }) => {
  const [attention] = await Promise.all([
    attentionOf(actor),
    publishOverdue().then(emailOverdue),
    sendOverdue(),
    watchJobs(),
  ]);
  return attention;
});

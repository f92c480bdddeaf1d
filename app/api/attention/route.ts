import { publishOverdue } from '@/lib/features/blog/schedule';
import { memberRoute } from '@/lib/platform/http/route';
import { attentionOf } from '@/lib/site/attention/server';

export const GET = memberRoute(async ({ actor }) => {
  const [attention] = await Promise.all([attentionOf(actor), publishOverdue()]);
  return attention;
});

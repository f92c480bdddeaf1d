import { thenShow, tokenIn } from '@/lib/features/followers/form-post';
import { leaveList } from '@/lib/features/followers/joining';
import { leavePage } from '@/lib/features/followers/links';
import { publicRoute } from '@/lib/platform/http/route';

export const POST = publicRoute(({ request }) => {
  const token = tokenIn(request);
  return thenShow(leaveList(token), leavePage(token));
});

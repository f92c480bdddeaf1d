import { thenShow, tokenIn } from '@/lib/features/followers/form-post';
import { returnToList } from '@/lib/features/followers/joining';
import { leavePage } from '@/lib/features/followers/links';
import { publicRoute } from '@/lib/platform/http/route';

export const POST = publicRoute(({ request }) => {
  const token = tokenIn(request);
  return thenShow(returnToList(token), leavePage(token));
});

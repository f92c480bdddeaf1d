import { thenShow, tokenIn } from '@/lib/features/followers/form-post';
import { confirmFollowing } from '@/lib/features/followers/joining';
import { confirmPage } from '@/lib/features/followers/links';
import { publicRoute } from '@/lib/platform/http/route';

export const POST = publicRoute(({ request }) => {
  const token = tokenIn(request);
  return thenShow(confirmFollowing(token), confirmPage(token));
});

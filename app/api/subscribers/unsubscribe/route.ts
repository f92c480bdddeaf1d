import { seeOther, tokenIn } from '@/lib/features/followers/form-post';
import { leaveList } from '@/lib/features/followers/joining';
import { leavePage } from '@/lib/features/followers/links';
import { publicRoute } from '@/lib/platform/http/route';

/** RFC 8058. The form has either encoding and says nothing that is needed, so it is not read. */
export const POST = publicRoute(({ request }) => leaveList(tokenIn(request)));

/** Some mail programs open the address instead. */
export const GET = publicRoute(async ({ request }) =>
  seeOther(leavePage(tokenIn(request))),
);

import { publicRoute } from '@/lib/platform/http/route';
import { requireJobsSecret, sweep } from '@/lib/site/jobs/sweep';

export const POST = publicRoute(({ request }) => {
  requireJobsSecret(request.headers.get('authorization'));
  return sweep();
});

import { publicRoute } from '@/lib/platform/http/route';
import { watchJobs } from '@/lib/site/backups/status';
import { readHealth } from '@/lib/site/health/server';

export const dynamic = 'force-dynamic';

export const GET = publicRoute(async () => {
  // An uptime monitor asks even when nobody visits.
  const [health] = await Promise.all([readHealth(), watchJobs()]);
  return Response.json(health, {
    status: health.ok ? 200 : 503,
    headers: { 'Cache-Control': 'no-store' },
  });
});

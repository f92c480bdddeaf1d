import { publicRoute } from '@/lib/platform/http/route';
import { readHealth } from '@/lib/site/health/server';

export const dynamic = 'force-dynamic';

export const GET = publicRoute(async () => {
  const health = await readHealth();
  return Response.json(health, {
    status: health.ok ? 200 : 503,
    headers: { 'Cache-Control': 'no-store' },
  });
});

import { adminRoute } from '@/lib/platform/http/route';
import { gettingStarted } from '@/lib/site/getting-started/server';

export const GET = adminRoute(({ actor }) => gettingStarted(actor));

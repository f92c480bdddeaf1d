import { memberRoute } from '@/lib/platform/http/route';
import { weekOf } from '@/lib/site/week/server';

export const GET = memberRoute(({ actor }) => weekOf(actor));

import { readersFor } from '@/lib/features/prayer/readers';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor }) => readersFor(actor));

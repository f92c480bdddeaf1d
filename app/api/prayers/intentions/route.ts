import { intentions } from '@/lib/features/prayer/listing';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor }) => intentions(actor));

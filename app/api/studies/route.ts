import { ownStudies } from '@/lib/features/studies/lists';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor }) => ownStudies(actor));

import { joiningLink } from '@/lib/features/events/server';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ id }) => joiningLink(id()));

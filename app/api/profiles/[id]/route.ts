import { directoryEntry } from '@/lib/features/profiles/directory';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, id }) => directoryEntry(actor, id()));

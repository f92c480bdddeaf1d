import { guestList } from '@/lib/features/gatherings/guest-list';
import { editorRoute } from '@/lib/platform/http/route';

export const GET = editorRoute(({ actor, id }) => guestList(actor, id()));

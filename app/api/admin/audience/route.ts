import { reachOf } from '@/lib/features/announcements/audience';
import { editorRoute } from '@/lib/platform/http/route';

export const GET = editorRoute(({ actor }) => reachOf(actor));

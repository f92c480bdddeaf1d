import { listPages } from '@/lib/features/pages/reading';
import { editorRoute } from '@/lib/platform/http/route';

export const GET = editorRoute(({ actor }) => listPages(actor));

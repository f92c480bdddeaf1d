import { readContent } from '@/lib/platform/content/read';
import { editorRoute } from '@/lib/platform/http/route';
import { choicesIn } from '@/lib/platform/prose/page/choices';

/** What the settings of a page's pieces choose from. */
export const GET = editorRoute(async () => choicesIn(await readContent()));

import { editorRoute } from '@/lib/platform/http/route';
import { dependentsOf } from '@/lib/site/pages/links';

export const GET = editorRoute(({ actor, id }) =>
  dependentsOf(actor, id('name')),
);

import { editKeyOf, readVersion } from '@/lib/features/history/server';
import { editorRoute } from '@/lib/platform/http/route';

export const GET = editorRoute(({ actor, id }) =>
  readVersion(actor, editKeyOf(id('kind'), id('name')), id()),
);

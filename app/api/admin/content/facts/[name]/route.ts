import { editorRoute } from '@/lib/platform/http/route';
import { factSaveSchema, readFact, saveFact } from '@/lib/site/facts/server';

export const GET = editorRoute(({ actor, id }) => readFact(actor, id('name')));

export const PUT = editorRoute(async ({ actor, id, body }) =>
  saveFact(actor, id('name'), await body(factSaveSchema)),
);

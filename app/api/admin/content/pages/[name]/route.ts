import { readPage } from '@/lib/features/pages/reading';
import {
  deletionSchema,
  publicationSchema,
  settingsSchema,
} from '@/lib/features/pages/schema';
import {
  changePage,
  deletePage,
  publishPage,
} from '@/lib/features/pages/server';
import { editorRoute } from '@/lib/platform/http/route';

export const GET = editorRoute(({ actor, id }) => readPage(actor, id('name')));

export const PUT = editorRoute(async ({ actor, id, body }) =>
  publishPage(actor, id('name'), await body(publicationSchema)),
);

export const PATCH = editorRoute(async ({ actor, id, body }) =>
  changePage(actor, id('name'), await body(settingsSchema)),
);

export const DELETE = editorRoute(({ actor, id, query }) =>
  deletePage(actor, id('name'), query(deletionSchema).basedOn),
);

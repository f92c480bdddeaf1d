import { announcementPage, pressOn } from '@/lib/features/announcements/server';
import { editorRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';
import * as z from 'zod';

export const GET = editorRoute(({ actor, query }) =>
  announcementPage(actor, query(pageQuerySchema).after),
);

export const POST = editorRoute(async ({ actor, body }) => {
  await body(z.object({}));
  await pressOn(actor);
});

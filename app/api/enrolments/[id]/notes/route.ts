import { addNote, notesFor } from '@/lib/features/mentoring/notes';
import { sendingSchema } from '@/lib/features/mentoring/schema';
import { memberRoute } from '@/lib/platform/http/route';
import { pageQuerySchema } from '@/lib/shared/paging';

export const GET = memberRoute(({ actor, id, query }) =>
  notesFor(actor, id(), query(pageQuerySchema).after),
);

export const POST = memberRoute(async ({ actor, id, body }) =>
  addNote(actor, id(), await body(sendingSchema)),
);

import { deleteNote } from '@/lib/features/mentoring/notes';
import { memberRoute } from '@/lib/platform/http/route';

export const DELETE = memberRoute(({ actor, id }) =>
  deleteNote(actor, id(), id('note')),
);

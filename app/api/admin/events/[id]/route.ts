import {
  cancellationSchema,
  eventSaveSchema,
} from '@/lib/features/events/schema';
import {
  cancelEvent,
  deleteEvent,
  saveEvent,
} from '@/lib/features/events/server';
import { editorRoute } from '@/lib/platform/http/route';

export const PUT = editorRoute(async ({ actor, id, body }) =>
  saveEvent(actor, id(), await body(eventSaveSchema)),
);

export const PATCH = editorRoute(async ({ actor, id, body }) =>
  cancelEvent(actor, id(), await body(cancellationSchema)),
);

export const DELETE = editorRoute(({ actor, id }) => deleteEvent(actor, id()));

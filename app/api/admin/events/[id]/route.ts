import {
  cancellationSchema,
  eventSaveSchema,
} from '@/lib/features/events/schema';
import {
  cancelEvent,
  deleteEvent,
  saveEvent,
} from '@/lib/features/events/server';
import { adminRoute } from '@/lib/platform/http/route';

export const PUT = adminRoute(async ({ actor, id, body }) =>
  saveEvent(actor, id(), await body(eventSaveSchema)),
);

export const PATCH = adminRoute(async ({ actor, id, body }) =>
  cancelEvent(actor, id(), await body(cancellationSchema)),
);

export const DELETE = adminRoute(({ actor, id }) => deleteEvent(actor, id()));

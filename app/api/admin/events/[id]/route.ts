import {
  cancellationSchema,
  eventSaveSchema,
} from '@/lib/features/events/schema';
import {
  cancelEvent,
  deleteEvent,
  saveEvent,
} from '@/lib/features/events/server';
import { gatheringSequels } from '@/lib/features/gatherings/sequels';
import { editorRoute } from '@/lib/platform/http/route';

export const PUT = editorRoute(async ({ actor, id, body }) =>
  saveEvent(actor, id(), await body(eventSaveSchema), gatheringSequels),
);

export const PATCH = editorRoute(async ({ actor, id, body }) =>
  cancelEvent(actor, id(), await body(cancellationSchema), gatheringSequels),
);

export const DELETE = editorRoute(({ actor, id }) =>
  deleteEvent(actor, id(), gatheringSequels),
);

import {
  cancelMeeting,
  deleteMeeting,
  saveMeeting,
} from '@/lib/features/classes/meetings';
import {
  cancellationSchema,
  eventSaveSchema,
} from '@/lib/features/events/schema';
import { memberRoute } from '@/lib/platform/http/route';

export const PUT = memberRoute(async ({ actor, id, body }) =>
  saveMeeting(actor, id(), id('meeting'), await body(eventSaveSchema)),
);

export const PATCH = memberRoute(async ({ actor, id, body }) =>
  cancelMeeting(actor, id(), id('meeting'), await body(cancellationSchema)),
);

export const DELETE = memberRoute(({ actor, id }) =>
  deleteMeeting(actor, id(), id('meeting')),
);

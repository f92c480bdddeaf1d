import {
  changeSchema,
  sendingSchema,
} from '@/lib/features/announcements/schema';
import { announce } from '@/lib/features/announcements/sending';
import {
  changeAnnouncement,
  removeAnnouncement,
} from '@/lib/features/announcements/server';
import { editorRoute } from '@/lib/platform/http/route';

export const PUT = editorRoute(async ({ actor, id, body }) =>
  announce(actor, id(), await body(sendingSchema)),
);

export const PATCH = editorRoute(async ({ actor, id, body }) =>
  changeAnnouncement(actor, id(), await body(changeSchema)),
);

export const DELETE = editorRoute(({ actor, id }) =>
  removeAnnouncement(actor, id()),
);

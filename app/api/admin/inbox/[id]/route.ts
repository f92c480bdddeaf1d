import {
  deleteEnquiry,
  forwardAgain,
  handledSchema,
  markHandled,
} from '@/lib/features/contact/inbox';
import { adminRoute } from '@/lib/platform/http/route';

export const PATCH = adminRoute(async ({ actor, id, body }) =>
  markHandled(actor, id(), (await body(handledSchema)).handled),
);

export const POST = adminRoute(({ actor, id }) => forwardAgain(actor, id()));

export const DELETE = adminRoute(({ actor, id }) => deleteEnquiry(actor, id()));

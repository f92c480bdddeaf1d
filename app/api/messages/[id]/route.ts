import {
  inRoomSchema,
  markedRoomSchema,
  pinSchema,
} from '@/lib/features/chat/requests';
import { removeMessage, setPinned } from '@/lib/features/chat/server';
import { memberRoute } from '@/lib/platform/http/route';
import { followingMessage } from '@/lib/site/messages/jobs';
import { takeMarker } from '@/lib/site/messages/markers';

export const POST = memberRoute(({ id, query }) =>
  takeMarker(followingMessage, {
    id: id(),
    room: query(markedRoomSchema).room ?? '',
  }),
);

export const DELETE = memberRoute(({ actor, id, query }) =>
  removeMessage(actor, { id: id(), ...query(inRoomSchema) }),
);

export const PATCH = memberRoute(async ({ actor, id, query, body }) =>
  setPinned(
    actor,
    { id: id(), ...query(inRoomSchema) },
    (await body(pinSchema)).pinned,
  ),
);

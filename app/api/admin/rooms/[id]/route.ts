import { archiveRoom, saveRoom } from '@/lib/features/rooms/managing';
import { archiveSchema, saveRoomSchema } from '@/lib/features/rooms/schema';
import { adminRoute } from '@/lib/platform/http/route';

export const PUT = adminRoute(async ({ actor, id, body }) =>
  saveRoom(actor, id(), await body(saveRoomSchema)),
);

export const PATCH = adminRoute(async ({ actor, id, body }) =>
  archiveRoom(actor, id(), (await body(archiveSchema)).archived),
);

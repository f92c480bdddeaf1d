import { roomPictureSchema } from '@/lib/features/chat/requests';
import { serveRoomPicture } from '@/lib/features/chat/server';
import { memberRoute } from '@/lib/platform/http/route';

export const GET = memberRoute(({ actor, query }) =>
  serveRoomPicture(actor, query(roomPictureSchema)),
);

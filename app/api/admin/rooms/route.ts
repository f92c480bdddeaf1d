import { managedRooms } from '@/lib/features/rooms/managing';
import { roomQuerySchema } from '@/lib/features/rooms/schema';
import { adminRoute } from '@/lib/platform/http/route';

export const GET = adminRoute(({ actor, query }) =>
  managedRooms(actor, query(roomQuerySchema).id),
);

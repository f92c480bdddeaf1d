import { removeFollower } from '@/lib/features/followers/server';
import { adminRoute } from '@/lib/platform/http/route';

export const DELETE = adminRoute(({ actor, id }) =>
  removeFollower(actor, id()),
);
